"""The shipped configs and the project's workflow, made tiny."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import numpy
import pytest
import spacy
from spacy.cli.train import train

from tests.samples import NOTATION

ROOT = Path(__file__).parents[2]
STEPS = "training.optimizer.learn_rate.total_steps"
ENCODER = "components.disc_joint.model.encoder"


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    folder = tmp_path_factory.mktemp("my corpus")
    for split in ("train", "dev", "test"):
        (folder / f"{split}.txt").write_text(NOTATION, "utf8")
    return folder


@pytest.fixture(scope="module")
def vectors(tmp_path_factory):
    nlp = spacy.blank("zh")
    for word in ("买", "了", "老师"):
        nlp.vocab.set_vector(word, numpy.random.default_rng(0).random(300, dtype="float32"))
    nlp.to_disk(folder := tmp_path_factory.mktemp("vectors"))
    return folder


@pytest.mark.parametrize("name", ["paper_bigru", "paper_xlmr", "zh_accurate"])
def test_a_config_trains_a_pipeline_that_loads(name, corpus, vectors, tiny_bert, tmp_path):
    overrides = {
        "paper_bigru": {"paths.vectors": str(vectors), "training.max_steps": 2},
        "paper_xlmr": {f"{ENCODER}.name": str(tiny_bert), STEPS: 2},
        "zh_accurate": {f"{ENCODER}.name": str(tiny_bert), STEPS: 2},
    }[name]
    paths = {"paths.train": str(corpus), "paths.dev": str(corpus)}
    train(ROOT / f"configs/{name}.cfg", tmp_path, overrides={**paths, **overrides})
    nlp = spacy.load(tmp_path / "model-last")
    assert nlp.meta["performance"]["link_f"] > 0
    assert nlp("甲: 买了吗\n乙: 买了")._.utterances[0]._.discourse_relation == "root"


def test_the_all_workflow_on_a_users_corpus(corpus, tmp_path):
    shutil.copy(ROOT / "project.yml", tmp_path)
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    overrides = {STEPS: 40, "training.optimizer.learn_rate.warmup_steps": 2, "training.eval_frequency": 40}
    spacy.util.load_config(ROOT / "configs/cpu.cfg", overrides=overrides).to_disk(tmp_path / "short.cfg")
    command = ["project", "run", "all", ".", "--vars.corpus", str(corpus), "--vars.config", "short.cfg"]
    result = subprocess.run(
        [sys.executable, "-m", "spacy", *command], cwd=tmp_path, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stdout + result.stderr
    scores = json.loads((tmp_path / "metrics/test.json").read_text("utf8"))["disc_joint"]
    assert scores["dropped_f"] > 0.5 and scores["link_rel_f"] > 0.5 and "我" in scores["dropped_per_type"]
    assert list((tmp_path / "packages").glob("zh_disc_custom-0.0.1-*.whl"))
