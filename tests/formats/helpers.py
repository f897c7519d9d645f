"""What the readers' tests share."""

import json
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import strategies as st

import spacy_disc
from spacy_disc.formats.reading.files import read_source
from spacy_disc.formats.reading.options import Options
from spacy_disc.formats.reading.source import open_source

SAMPLES = Path(__file__).parent / "samples"
SAMPLE_NAMES = sorted(path.name for path in SAMPLES.glob("[!.]*"))
PAIR = [("林晓", "票买了吗？"), ("陈默", "买了。")]

names = st.sampled_from(["林晓", "陈默", "Ann Lee", "阿K", "小蒲🌙", "说话人 3"])
_line = st.text("票买了吗她去，。？8a;\"'", min_size=1, max_size=12).map("好{}".format)
texts = st.lists(_line, min_size=1, max_size=3).map("\n".join)
chats = st.lists(st.tuples(names, texts), min_size=2, max_size=6)


@contextmanager
def _saved(content, name):
    if not isinstance(content, bytes | str):
        content = json.dumps(content, ensure_ascii=False)
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        yield path


def read_content(content, name="chat.txt", **options):
    """The conversations in a file that holds bytes, a text, or any other value as JSON."""
    with _saved(content, name) as path:
        return list(spacy_disc.read(path, **options))


def left_out(content):
    with _saved(content, "chat.txt") as path, ExitStack() as cleanup:
        source = open_source(path, None, cleanup)
        list(read_source(source, Options()))
        return source.left_out


def utterances(content, name="chat.txt", **options):
    (record,) = read_content(content, name, **options)
    return record["utterances"]


def pairs(record):
    return [(utterance["speaker"], utterance["text"]) for utterance in record["utterances"]]


def said(content, name="chat.txt", **options):
    """Each speaker and text of a file's one conversation."""
    return pairs({"utterances": utterances(content, name, **options)})


def sample_text(name):
    return (SAMPLES / name).read_bytes().decode("utf-8-sig")
