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
from spacy.tokens import DocBin
from weasel.util import load_project_config

import spacy_disc
from benchmarks.paper.experiments import TABLES
from spacy_disc.formats.jsonl import write_jsonl
from spacy_disc.training.corpus import create_corpus_reader
from spacy_disc.training.examples import parsed_docs
from spacy_disc.training.splits import read_corpus
from tests.samples import NOTATION, SEGMENTER

ROOT = Path(__file__).parents[2]
WRITTEN = ROOT / "assets/corpus/written"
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
def chats(tmp_path_factory):
    """Service chats to learn from, one file of them held out, and random word vectors."""
    folder, nlp = tmp_path_factory.mktemp("chats"), spacy_disc.load()
    *learnt, held_out = (list(read_corpus(path, "train")) for path in sorted(WRITTEN.glob("service-*.txt")))
    parts = {"train": [record for part in learnt for record in part], "dev": held_out}
    blank, chance = spacy.blank("zh", config=SEGMENTER), numpy.random.default_rng(0)
    for split, records in parts.items():
        docs = list(parsed_docs(nlp, records))
        DocBin(docs=docs, store_user_data=True).to_disk(folder / f"{split}.spacy")
        for word in sorted({token.text for doc in docs for token in doc}):
            blank.vocab.set_vector(word, chance.normal(0, 2.3, 300).astype("float32"))  # as long as spaCy's
    blank.to_disk(folder / "vectors")
    return folder


def scores_after(steps, name, overrides, folder):
    length = {"training.max_steps": steps, "training.max_epochs": 0, "training.eval_frequency": steps}
    train(ROOT / f"configs/{name}.cfg", folder, overrides=overrides | length)
    nlp = spacy.load(folder / "model-last")
    return nlp.evaluate(list(create_corpus_reader(overrides["paths.dev"], "dev")(nlp)))


@pytest.mark.parametrize("as_shipped", [True, False])
def test_the_papers_bigru_learns_for_unseen_chats_as_shipped_and_not_as_printed(as_shipped, chats, tmp_path):
    """Both learn a tiny corpus by heart, so only held-out chats tell them apart."""
    as_printed = next(run for run in TABLES["pronouns"] if run.name == "paper-bigru").overrides
    paths = {"train": chats / "train.spacy", "dev": chats / "dev.spacy", "vectors": chats / "vectors"}
    overrides = {f"paths.{key}": str(path) for key, path in paths.items()}
    # So briefly trained, it is sure of no pronoun yet.
    overrides |= {"training.batcher.size": 200, "components.disc_joint.threshold": 0.12}
    scores = scores_after(150, "paper_bigru", ({} if as_shipped else dict(as_printed)) | overrides, tmp_path)
    assert (scores["dropped_position_f"] > 0.3, scores["link_f"] > 0.7) == (as_shipped, as_shipped)


@pytest.mark.parametrize(("name", "steps"), [("paper_xlmr", 150), ("zh_accurate", 100)])
def test_a_transformers_config_learns_a_tiny_corpus_at_its_own_rate(name, steps, corpus, tiny_bert, tmp_path):
    bert = {f"{ENCODER}.name": str(tiny_bert), STEPS: 3 * steps, WARM_UP: 2}
    scores = scores_after(
        steps, name, bert | {"paths.train": str(corpus), "paths.dev": str(corpus)}, tmp_path
    )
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
