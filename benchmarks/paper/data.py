"""Each data set's splits as parsed Docs, made once and kept as DocBins."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

import spacy
from spacy.language import Language
from spacy.tokens import Doc, DocBin
from spacy.util import minibatch

import spacy_disc
from rebuild.datasets.edus import read_molweni, read_stac
from rebuild.datasets.moddp import read_moddp
from rebuild.datasets.mzprt import read_mzprt, read_zhidao
from spacy_disc.conversation.record import Conversation
from spacy_disc.training.examples import parsed_docs
from spacy_disc.training.splits import EXTERNAL, read_corpus

WORK = Path("training/paper")
ENGLISH, OUR_SETS = ("stac", "molweni"), ("ours", "hard")
ZHIDAO_FOLDS = tuple(f"zhidao-{fold}" for fold in range(4))


def _zhidao(fold: int | None = None) -> Iterable[Conversation]:
    """Its dev third is all that there is to learn from. A fold holds out a part of it as its own dev."""
    for record in read_zhidao(EXTERNAL / "mzprt"):
        opening = sum(map(ord, record["utterances"][0]["text"][:8]))  # which repeated questions share
        held_out = opening % len(ZHIDAO_FOLDS) == fold
        if record.get("split") == "dev" and not held_out:
            yield {**record, "split": "train"}  # type: ignore[typeddict-unknown-key]
        if record.get("split") == "test" or held_out or fold is None:
            yield record


def _subtitles_and_fiction() -> Iterable[Conversation]:
    """mZPRT's other parts, which follow the same labelling rules, in stretches as long as a Zhidao thread."""
    for name in ("Movie_Subtitle_valid.zh", "Web_Fiction_valid.zh"):
        for record in read_mzprt(EXTERNAL / "mzprt" / name):
            for number, lines in enumerate(minibatch(record["utterances"], size=8)):
                yield {"id": f"{record['id']}-{number}", "utterances": lines, "split": "train"}  # type: ignore[typeddict-unknown-key]
    yield from records("zhidao", "dev")


def _real_and_written() -> Iterable[Conversation]:
    """Without the contrast sets, which are a probe and not conversations as they come."""
    if not EXTERNAL.is_dir():  # the reader would go on with the written part alone, and the run be kept
        raise SystemExit(f"{EXTERNAL} is missing: run `spacy project assets rebuild`")
    return (record for part in ("real", "written") for record in read_corpus(Path("assets/corpus", part)))


def _ours() -> Iterable[Conversation]:
    """The part that has no stand-alone labels: short chats, mostly of two."""
    return (record for record in _real_and_written() if "standalone" not in record["utterances"][0])


def _hard() -> Iterable[Conversation]:
    """The other part trains, which has the speech and the groups."""
    for record in _real_and_written():
        if record.get("split") == "train" and {"standalone", "dropped"} <= record["utterances"][0].keys():
            yield record
    yield from read_corpus(Path("assets/hard"))


_READERS: dict[str, Callable[[], Iterable[Conversation]]] = {
    "stac": lambda: read_stac(EXTERNAL / "stac"),
    "molweni": lambda: read_molweni(EXTERNAL / "molweni"),
    "moddp": lambda: read_moddp(EXTERNAL / "moddp"),
    "zhidao": _zhidao,
    **{name: partial(_zhidao, fold) for fold, name in enumerate(ZHIDAO_FOLDS)},
    "mzprt-others": _subtitles_and_fiction,
    "ours": _ours,
    "hard": _hard,
}


@cache
def records(data: str, split: str) -> list[Conversation]:
    return [record for record in _READERS[data]() if record.get("split") == split]


def vectors_name(data: str) -> str:
    return "en_core_web_md" if data in ENGLISH else "zh_core_web_md"


@cache
def _parser(data: str) -> Language:
    if data in ENGLISH:
        return spacy.load(vectors_name(data), exclude=["ner", "senter"])
    return spacy_disc.load(exclude=["disc_joint", "disc_resolver", "disc_inserter"])


def docbin_path(data: str, split: str) -> Path:
    path = WORK / "data" / data / f"{split}.spacy"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        docs = parsed_docs(_parser(data), records(data, split))
        DocBin(docs=docs, store_user_data=True).to_disk(path.with_suffix(".partial"))
        path.with_suffix(".partial").rename(path)
    return path


def docs_with_vectors(data: str, split: str) -> list[Doc]:
    """Gold Docs whose vocab has 300-d word vectors."""
    spacy_disc.register_extensions()
    return list(DocBin().from_disk(docbin_path(data, split)).get_docs(_vocab(data)))


@cache
def _vocab(data: str) -> spacy.Vocab:
    return spacy.load(vectors_name(data), enable=["tok2vec"]).vocab
