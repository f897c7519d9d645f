import json
from collections import Counter
from pathlib import Path

import pytest
from spacy.tokens import DocBin

from rebuild.datasets.mzprt import read_mzprt
from spacy_disc import InputError, make_doc, to_record
from spacy_disc.conversation.labels import PRONOUN_LABELS, RELATIONS
from spacy_disc.conversation.record import without_labels
from spacy_disc.conversation.scores import score_examples
from spacy_disc.formats.notation import read_notation, write_notation
from spacy_disc.training import augment
from spacy_disc.training.corpus import create_corpus_reader
from spacy_disc.training.examples import parsed_docs, to_example
from spacy_disc.training.splits import read_corpus
from spacy_disc.training.standoff import to_standoff
from tests.samples import NOTATION, RECORDS

WRITTEN = Path(__file__).parents[2] / "assets/corpus/written"


def test_the_written_corpus_has_every_label_a_hundred_times():
    utterances = [each for record in read_corpus(WRITTEN) for each in record["utterances"]]
    counts = Counter(each["relation"] for each in utterances)
    counts.update(slot["label"] for each in utterances for slot in each["dropped"])
    assert min(counts[label] for label in (*PRONOUN_LABELS, *RELATIONS)) >= 100


def test_the_bundled_segmenter_reaches_held_out_slots(nlp):
    examples = [to_example(make_doc(nlp, record)) for record in read_corpus(WRITTEN, "dev")]
    assert score_examples(examples)["dropped_reachable"] >= 0.98


def test_a_split_comes_from_the_header_the_file_name_or_the_id(tmp_path):
    (tmp_path / "dev.txt").write_text(
        "# id: a\n: 好 | 0 root\n\n# id: b\n# split: test\n: 好 | 0 root\n", "utf8"
    )
    (tmp_path / "more.txt").write_text("".join(f"# id: {i}\n: 好 | 0 root\n\n" for i in range(300)), "utf8")
    splits = {record["id"]: record["split"] for record in read_corpus(tmp_path)}
    assert (splits.pop("a"), splits.pop("b")) == ("dev", "test")
    assert Counter(splits.values()) == pytest.approx({"train": 258, "dev": 21, "test": 21}, abs=12)


def test_examples_are_parsed_and_only_the_reference_has_labels(nlp, tmp_path):
    (tmp_path / "train.txt").write_text(NOTATION, "utf8")
    DocBin(store_user_data=True, docs=parsed_docs(nlp, RECORDS)).to_disk(tmp_path / "train.spacy")
    for name in ("train.txt", "train.spacy"):
        examples = list(create_corpus_reader(tmp_path / name, "train", copies=2, no_speakers=0.5)(nlp))
        assert len(examples) == 2 * len(RECORDS)
        for example in examples:
            assert example.predicted.has_annotation("DEP") and example.reference._.discourse_arcs
            assert to_record(example.predicted) == without_labels(to_record(example.reference))


def test_a_docbin_saved_without_user_data_is_named(nlp, tmp_path):
    DocBin(docs=[make_doc(nlp, RECORDS[0])]).to_disk(tmp_path / "bare.spacy")
    with pytest.raises(InputError, match="bare.spacy.*store_user_data"):
        list(create_corpus_reader(tmp_path / "bare.spacy")(nlp))


@pytest.mark.parametrize(
    "replacement, expected", [("", "<我>3.5点到<你>等<我>"), (" ", "<我>3.5点到 <你>等<我>")]
)
def test_slots_move_with_the_punctuation_removed(replacement, expected):
    (record,) = read_notation(["甲: <我>3.5点到！！<你>等<我>。 | 0 root"], "test")
    assert f"甲: {expected} | 0 root" in write_notation(augment.without_punctuation(record, replacement))


def test_standoff_labels_hold_no_text_and_join_it_again(tmp_path):
    (tmp_path / "cped").mkdir()
    (tmp_path / "cped/test_split.csv").write_text("Dialogue_ID,Speaker,Utterance\n", "utf8")
    source = tmp_path / "cped/valid_split.csv"
    source.write_text("Dialogue_ID,Speaker,Utterance\n1,阿芳,老王呢\n1,阿强,走了\n", "utf8")
    (record,) = read_notation(
        ["# id: cped/1", "阿芳: 老王呢 | 0 root", "阿强: <他们=老王+阿芳>走了 | 1 answer"], "x"
    )
    line = json.dumps(to_standoff(record), ensure_ascii=False)
    assert "老王" not in line and "阿芳" not in line
    path = tmp_path / "labels.standoff"
    path.write_text(line, "utf8")
    assert [each["utterances"] for each in read_corpus(path, external=tmp_path)] == [record["utterances"]]

    source.write_text(source.read_text("utf8").replace("走了", "来了"), "utf8")
    with pytest.raises(InputError, match="labels.standoff:1: the text of cped/1"):
        list(read_corpus(path, external=tmp_path))
    with pytest.warns(UserWarning, match="left out"):
        assert list(read_corpus(path, external=tmp_path / "absent")) == []


def test_mzprt_leaves_out_possessives_and_unnecessary_pronouns(tmp_path):
    (tmp_path / "sample.zh").write_text("[doc]\n<我>_S带了<我的>_Pa伞给<你>_O\n<它>_UN下雨了\n", "utf8")
    (record,) = read_mzprt(tmp_path / "sample.zh")
    assert [(each["text"], each["dropped"]) for each in record["utterances"]] == [
        ("带了伞给", [{"offset": 0, "label": "我"}, {"offset": 4, "label": "你"}]),
        ("下雨了", []),
    ]
