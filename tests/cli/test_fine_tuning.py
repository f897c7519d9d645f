import re
import shlex
import shutil
from pathlib import Path

from spacy.cli import app
from typer.testing import CliRunner

import spacy_disc

ROOT = Path(__file__).parents[2]


def test_the_docs_lead_from_an_export_to_a_tuned_pipeline(run, nlp):
    for folder in ("examples", "configs"):
        shutil.copytree(ROOT / folder, folder)
    page = (ROOT / "docs/fine-tuning.md").read_text("utf8").replace("--steps 300", "--steps 3")
    for command in "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines():
        command = command.replace("total_steps 300", "total_steps 3")
        program, *arguments = shlex.split(command)
        if program == "spacy":
            result = CliRunner().invoke(app, arguments, catch_exceptions=False)
            assert result.exit_code == 0, result.output
        else:
            status, out, err = run(*arguments)
            assert status == 0 and all("left out" in line for line in err.splitlines()), command
    assert out.startswith("林晓: ") and len(out.splitlines()) == 7
    assert len(list(spacy_disc.read("corrected/train.txt"))) == 3

    tuned = spacy_disc.load("trained/model-last")
    assert tuned.pipe_names == nlp.pipe_names
    assert tuned.get_pipe("disc_joint").labels == nlp.get_pipe("disc_joint").labels
    assert tuned.get_pipe("disc_joint").model.to_bytes() != nlp.get_pipe("disc_joint").model.to_bytes()
