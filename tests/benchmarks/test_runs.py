import json
from pathlib import Path

import pytest
import srsly
import torch

import spacy_disc
from benchmarks.graph_scores import graph_scores
from benchmarks.paper import data, experiments, report, training
from benchmarks.paper.results import table_results
from benchmarks.paper.running import make
from benchmarks.paper.scoring import kept_path, scores
from spacy_disc.conversation.script import is_han
from spacy_disc.models.wrapping import module_of
from tests.samples import NOTATION

ROOT = Path(__file__).parents[2]
RATE = "training.optimizer.learn_rate."
SHORT = experiments.JOINT.varied(
    overrides={RATE + "total_steps": 30, RATE + "warmup_steps": 2, "training.eval_frequency": 10}, seeds=(0,)
)


@pytest.fixture
def project(tmp_path, monkeypatch):
    (tmp_path / "configs").symlink_to(ROOT / "configs")
    for part, splits in (("real", ["train"]), ("written", ["dev", "test"])):
        (folder := tmp_path / "assets/corpus" / part).mkdir(parents=True)
        for split in splits:
            (folder / f"{split}.txt").write_text(NOTATION, "utf8")
    (tmp_path / "assets/external").mkdir()
    monkeypatch.chdir(tmp_path)
    data.records.cache_clear()
    yield
    data.records.cache_clear()


def test_a_run_keeps_predictions_without_text_that_are_scored_again(project, monkeypatch):
    monkeypatch.setitem(experiments.TABLES, "ablation", [SHORT])
    make(SHORT, 0)
    kept = srsly.read_gzip_json(kept_path(SHORT, 0))
    assert set(filter(is_han, json.dumps(kept, ensure_ascii=False))) <= set("我你他她它们")
    results = table_results("ablation")
    assert results["runs"]["joint"]["test"]["dropped_f"] > 0.6 > results["rule"]["dropped_f"]
    with pytest.raises(ValueError, match="not for the conversations"):
        scores(kept["test"][1:], "ours", "test")


def test_no_run_is_made_on_a_part_of_our_corpus(project):
    Path("assets/external").rmdir()
    with pytest.raises(SystemExit, match="assets/external is missing"):
        make(SHORT, 0)
    assert not list(data.WORK.rglob("*.spacy"))
    assert not kept_path(SHORT, 0).exists()


def test_an_interrupted_run_resumes_at_its_last_evaluation(project, capsys):
    verdicts = iter([0.5])
    with pytest.raises(StopIteration):
        training.train(SHORT, 0, lambda _: next(verdicts))
    first = srsly.read_msgpack(training.checkpoint_path(SHORT, 0))["last"]
    capsys.readouterr()
    nlp = training.train(SHORT, 0, lambda _: 0.1)
    assert [line.split()[2] for line in capsys.readouterr().out.splitlines()] == ["20,", "30,"]
    best = training.predict(nlp, SHORT, "dev")
    nlp.get_pipe("disc_joint").from_bytes(first, exclude=["vocab"])
    assert best == training.predict(nlp, SHORT, "dev")


def test_frozen_scorers_stay_while_the_rest_learns(project):
    def weights(name, verdicts):
        nlp = training.train(SHORT.varied(name, freeze_at=10), 0, lambda _: verdicts.pop())
        return module_of(nlp.get_pipe("disc_joint").model.get_ref("network")).state_dict()

    early, late = weights("early", [1, 2, 3]), weights("late", [3, 2, 1])
    changed = {name.split(".")[0] for name in early if not torch.equal(early[name], late[name])}
    assert "output" in changed and not changed & {"arcs", "labels", "prior"}


def test_a_start_gives_its_whole_encoder_but_not_its_label_scorers():
    source, target = (spacy_disc.load().get_pipe("disc_joint") for _ in range(2))
    for module in training._modules(target):
        for parameter in module.parameters():
            parameter.data.fill_(7)
    training._take_weights(target, source)
    left = {
        type(module).__name__: {name for name, each in module.named_parameters() if (each == 7).all()}
        for module in training._modules(target)
    }
    assert not left["ClozeNetwork"]
    assert {"labels.bilinear", "output.output.weight"} <= left["JointNetwork"]
    assert "arcs.bilinear" not in left["JointNetwork"]


def test_gold_arcs_are_given_to_an_untrained_model(project):
    run = SHORT.varied(overrides={RATE + "total_steps": 1}, gold_arcs=True)
    predicted = training.predict(training.train(run, 0, lambda _: 0), run, "test")
    assert [each["head"] for each in predicted[0]["utterances"]] == [None, 0, 1, 2, 3, 1, 5]


def test_a_predicted_graph_is_scored_whole():
    heads = [(None, "root"), (0, "a"), (1, "a")]
    tree = {"utterances": [{"head": head, "relation": relation} for head, relation in heads]}
    arcs = [[0, 1, "a"], [1, 2, "a"], [0, 2, "b"]]
    assert graph_scores([{**tree, "arcs": arcs}], [{**tree, "arcs": arcs}])["link_f"] == pytest.approx(6 / 7)
    assert graph_scores([{**tree, "predicted_arcs": arcs}], [{**tree, "arcs": arcs}])["link_f"] == 1


def test_the_page_is_what_the_result_files_give(monkeypatch):
    monkeypatch.chdir(ROOT)
    assert report.page() == report.PAGE.read_text("utf8")


def test_zhidao_folds_hold_out_each_dev_thread_once_and_never_train_on_test(project):
    (folder := Path("assets/external/mzprt")).mkdir(parents=True)
    threads = [f"[doc]\n问题{number // 2}怎么办\n<你>_S试试\n" for number in range(80)]
    (folder / "Baidu_knows.zh").write_text("".join(threads), "utf8")

    def questions(name, split):
        return sorted(record["utterances"][0]["text"] for record in data.records(name, split))

    dev = questions("zhidao", "dev")
    assert dev == questions("zhidao", "train") and not set(dev) & set(questions("zhidao", "test"))
    assert dev == sorted(each for fold in data.ZHIDAO_FOLDS for each in questions(fold, "dev"))
    for fold in data.ZHIDAO_FOLDS:
        assert set(questions(fold, "train")) == set(dev) - set(questions(fold, "dev"))
