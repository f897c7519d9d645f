"""The shipped configs and the project's workflow, made tiny."""

import importlib.util
import json
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
import spacy
import srsly
from spacy.cli.train import train
from weasel.util import load_project_config

from spacy_disc.formats.jsonl import write_jsonl
from spacy_disc.training.corpus import create_corpus_reader
from spacy_disc.training.splits import read_corpus
from tests.samples import NOTATION, RECORDS, SEGMENTER

ROOT = Path(__file__).parents[2]
STEPS = "training.optimizer.learn_rate.total_steps"
WARM_UP = "training.optimizer.learn_rate.warmup_steps"
ENCODER = "components.disc_joint.model.encoder"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my corpus")
    for split in ("train", "dev", "test"):
        (folder / f"{split}.txt").write_text(NOTATION, "utf8")
    return folder


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    nlp, chance = spacy.blank("zh", config=SEGMENTER), numpy.random.default_rng(0)
    for word in dict.fromkeys(
        token.text for record in RECORDS for each in record["utterances"] for token in nlp(each["text"])
    ):
        nlp.vocab.set_vector(word, chance.standard_normal(300, dtype="float32"))
    nlp.to_disk(folder := tmp_path_factory.mktemp("vectors"))
    return folder


@pytest.mark.parametrize(("name", "steps"), [("paper_bigru", 150), ("paper_xlmr", 150), ("zh_accurate", 100)])
def test_a_config_learns_a_tiny_corpus_at_its_own_rate(name, steps, corpus, vectors, tiny_bert, tmp_path):
    bert = {f"{ENCODER}.name": str(tiny_bert), STEPS: 3 * steps, WARM_UP: 2}
    overrides = {"paths.vectors": str(vectors)} if name == "paper_bigru" else bert
    overrides |= {"training.max_steps": steps, "training.max_epochs": 0, "training.eval_frequency": steps}
    paths = {"paths.train": str(corpus), "paths.dev": str(corpus)}
    train(ROOT / f"configs/{name}.cfg", tmp_path, overrides={**paths, **overrides})
    nlp = spacy.load(tmp_path / "model-last")
    scores = nlp.evaluate(list(create_corpus_reader(corpus, "dev")(nlp)))
    assert min(scores["dropped_f"], scores["link_rel_f"]) > 0.7


def test_the_all_workflow_on_a_users_corpus_with_a_label_of_its_own(corpus, tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    lines = "".join(map(write_jsonl, read_corpus(corpus)))
    (tmp_path / "my chats.jsonl").write_text(lines.replace('"answer"', '"reply"'), "utf8")
    overrides = {STEPS: 20, WARM_UP: 2, "training.eval_frequency": 20}
    spacy.util.load_config(ROOT / "configs/finetune.cfg", overrides=overrides).to_disk(tmp_path / "short.cfg")
    command = ["project", "run", "all", ".", "--vars.corpus", "my chats.jsonl", "--vars.config", "short.cfg"]
    result = subprocess.run(
        [sys.executable, "-m", "spacy", *command], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    scores = json.loads((tmp_path / "metrics/test.json").read_text("utf8"))["disc_joint"]
    assert scores["dropped_f"] > 0.8 and scores["link_rel_per_type"]["reply"]["f"] > 0.5
    assert list((tmp_path / "packages").glob("zh_disc_custom-0.0.1-*.whl"))


@pytest.mark.parametrize("folder", ["rebuild", "benchmarks"])
def test_each_command_of_the_other_projects_names_a_module_that_exists(folder):
    commands = load_project_config(ROOT / folder)["commands"]
    for _, launcher, module, *_ in (shlex.split(line) for command in commands for line in command["script"]):
        assert (ROOT / folder / launcher).is_file() and importlib.util.find_spec(module)


@pytest.mark.parametrize("folder", [".", "rebuild", "benchmarks"])
def test_filling_in_the_variables_keeps_a_projects_lines_apart(folder):
    """spaCy joins a line that ends in a variable to a next one that begins with a variable."""
    written, filled = srsly.read_yaml(ROOT / folder / "project.yml"), load_project_config(ROOT / folder)
    for before, after in zip(written["commands"], filled["commands"], strict=True):
        for key in ("script", "deps", "outputs"):
            assert len(after.get(key, ())) == len(before.get(key, ())), before["name"]
