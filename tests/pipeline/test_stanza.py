import json
import os
import pickle
import shutil
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler
from importlib.util import find_spec
from types import SimpleNamespace

import pytest
import spacy
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc

import spacy_disc
from spacy_disc import InputError
from spacy_disc.pipeline import stanza as component
from spacy_disc.pipeline.alignment import Word, align
from spacy_disc.pipeline.syntax import COLUMNS
from tests.pipeline import tiny_stanza

FULL_PICKLES = "TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD"
CHAT = "林晓: 票买了吗？\n陈默: 买了。"
VOCAB = spacy.blank("xx").vocab


@pytest.fixture(scope="session")
def model_dir(tmp_path_factory):
    if not find_spec("spacy_stanza"):
        pytest.skip("needs the stanza extra")
    return tiny_stanza.write_model(tmp_path_factory.mktemp("stanza"))


def build(folder=None, **config):
    """Its tokens are single characters."""
    nlp = spacy.blank("zh")
    nlp.add_pipe("disc_utterances")
    nlp.add_pipe("disc_stanza", config={"model_dir": str(folder), **config} if folder else config)
    return nlp


@pytest.fixture(scope="module")
def nlp(model_dir):
    return build(model_dir)


def said(nlp, *texts):
    return nlp(spacy_disc.make_doc(nlp, {"utterances": [{"speaker": "甲", "text": text} for text in texts]}))


def arcs(tokens):
    return [f"{token.text} {token.dep_} {token.head.text}" for token in tokens]


def assert_forest(doc):
    for sentence in doc.sents:
        assert [token.dep_ for token in sentence].count("ROOT") == 1
        for token in sentence:
            assert token.dep_ not in ("", "root") and token.pos_ and token.tag_
            assert (token.dep_ == "ROOT") == (token.head == token)
            assert (token.pos_ == "SPACE") == token.is_space
            for _ in sentence:
                token = token.head
                assert sentence.start <= token.i < sentence.end
            assert token.dep_ == "ROOT"


def aligned(tokens, words):
    """`tokens` has | between them, and each of `words` is (start, end, head, dep)."""
    texts = tokens.split("|")
    doc = Doc(VOCAB, words=texts, spaces=[False] * len(texts))
    rows = align(doc[:], [Word(*word, "NOUN", "NN") for word in words])
    return [f"{text} {row.dep} {texts[row.head]}" for text, row in zip(texts, rows, strict=True)]


def test_several_tokens_in_a_word_depend_on_its_last():
    words = [(0, 2, 1, "nsubj"), (2, 4, None, "root")]
    assert aligned("老|师|喜|欢", words) == ["老 compound 师", "师 nsubj 欢", "喜 compound 欢", "欢 ROOT 欢"]


def test_a_token_of_several_words_takes_the_highest():
    words = [(0, 1, 1, "amod"), (1, 2, 2, "nmod"), (2, 4, 3, "nsubj"), (4, 5, None, "root")]
    assert aligned("小|王老师|去", words) == ["小 amod 王老师", "王老师 nsubj 去", "去 ROOT 去"]


def test_tokens_in_no_word_depend_on_a_neighbour():
    words = [(1, 2, 1, "nsubj"), (4, 5, None, "root")]
    assert aligned(" |我|\n|~|去", words) == [
        "  dep 我",
        "我 nsubj 去",
        "\n dep 我",
        "~ dep 我",
        "去 ROOT 去",
    ]


def test_only_a_root_is_labelled_root():
    assert aligned("我|去", [(0, 1, 1, "root"), (1, 2, None, "obj")]) == ["我 dep 去", "去 ROOT 去"]


def test_a_token_across_two_sentences_joins_them_if_their_trees_mingle():
    words = [(0, 1, 2, "amod"), (1, 2, None, "root"), (2, 3, 1, "obj"), (3, 4, None, "root")]
    assert aligned("a|b|cd", words) == ["a amod cd", "b parataxis cd", "cd ROOT cd"]


@st.composite
def parses(draw):
    """Any tokens, and words that cut the text elsewhere, skip parts of it and share offsets."""
    texts = draw(st.lists(st.text("字a。 \n", min_size=1, max_size=3), min_size=1, max_size=8))
    spaces = draw(st.lists(st.booleans(), min_size=len(texts), max_size=len(texts)))
    doc = Doc(VOCAB, words=texts, spaces=spaces)
    spans, start = [], 0
    while start < len(doc.text):
        end = min(start + draw(st.integers(1, 4)), len(doc.text))
        spans += [(start, end)] * draw(st.sampled_from([1, 1, 1, 0, 2]))
        start = end
    order = draw(st.permutations(range(len(spans))))
    heads = {word: draw(st.sampled_from([*order[:place], None])) for place, word in enumerate(order)}
    deps = st.sampled_from(["nsubj", "obj", "root"])
    return doc, [Word(*span, heads[i], draw(deps), "NOUN", "NN") for i, span in enumerate(spans)]


@settings(max_examples=300, derandomize=True, database=None, deadline=None)
@given(parses())
def test_any_two_tokenisations_give_a_forest(parse):
    doc, words = parse
    assert_forest(doc.from_array(COLUMNS, component._table(doc[:], words)))


def test_words_in_a_cycle_count_as_dropped():
    assert aligned("a|b", [(0, 1, 1, "obj"), (1, 2, 0, "obj")]) == ["a ROOT a", "b dep a"]


@pytest.mark.parametrize(
    ("text", "parts", "spans"),
    [("cannot", ["can", "not"], [(10, 13), (13, 16)]), ("au", ["à", "le"], [(10, 12), (10, 12)])],
)
def test_offsets_in_a_multi_word_token(text, parts, spans):
    words = [SimpleNamespace(text=part, head=0, deprel=None, upos="<UNK>", xpos=None) for part in parts]
    token = SimpleNamespace(text=text, start_char=0, end_char=len(text), words=words)
    found = component._words(SimpleNamespace(tokens=[token]), offset=10, first_index=0)
    assert list(found) == [Word(*span, None, "dep", "X", "X") for span in spans]


@pytest.mark.parametrize("rows", tiny_stanza.SENTENCES)
def test_the_same_tokens_get_stanzas_own_parse(nlp, rows):
    forms = [row[1] for row in rows]
    doc = nlp(Doc(nlp.vocab, words=forms, spaces=[False] * len(forms)))
    assert [(token.pos_, token.tag_, token.head.i + 1, token.dep_) for token in doc] == [
        (upos, xpos, int(head) or int(number), deprel.replace("root", "ROOT"))
        for number, _, upos, xpos, head, deprel in rows
    ]


def test_a_chat_keeps_its_text_and_tokens(nlp):
    doc = nlp(CHAT)
    assert [token.text for token in doc] == [token.text for token in nlp.make_doc(CHAT)]
    assert arcs(doc._.utterances[1]) == ["买 ROOT 买", "了 aux 买", "。 punct 买"]
    assert_forest(doc)


def test_traditional_script_is_parsed_as_simplified(nlp):
    traditional, simplified = said(nlp, "她說不去了。", "她说不去了。")._.utterances
    assert [(t.dep_, t.tag_) for t in traditional] == [(t.dep_, t.tag_) for t in simplified]


@pytest.mark.parametrize("gap", ["", "\n", "\r\n", "\n \n", "\u2028"])
def test_sentences_within_an_utterance(nlp, gap):
    first = "我喜欢北京" if gap else "我们明天去北京。"
    doc = said(nlp, f"{first}{gap}买了。")
    (utterance,) = doc._.utterances
    assert [token.text for token in utterance if token.dep_ == "ROOT"] == ["欢" if gap else "去", "买"]
    assert_forest(doc)


def test_odd_utterances(nlp):
    texts = [
        "",
        " ",
        "\n\n",
        " 买 了\t吗 ",
        "_",
        "<PAD>",
        "👨‍👩‍👧\u200b\ufeff\x00\x1c",
        "Ｏk İ ① a@b.cn",
        "买了。",
    ]
    doc = said(nlp, *texts)
    assert_forest(doc)
    assert all(token.head in utterance for utterance in doc._.utterances for token in utterance)
    assert arcs(doc._.utterances[-1]) == ["买 ROOT 买", "了 aux 买", "。 punct 买"]


@pytest.mark.parametrize(("unit", "length"), [("哈", 501), ("买了。", 501), ("ok then ", 499)])
def test_a_long_line_is_cut_at_the_best_place(unit, length):
    pieces = component._PIECE.findall(unit * 1200)
    assert len(pieces[0]) == length
    assert "".join(pieces) == unit * 1200


def test_one_stanza_call_serves_many_docs(nlp, monkeypatch):
    pipeline, calls = nlp.get_pipe("disc_stanza")._stanza, []
    process = pipeline.bulk_process
    monkeypatch.setattr(pipeline, "bulk_process", lambda texts: calls.append(texts) or process(texts))
    docs = list(nlp.pipe([CHAT, "", CHAT]))
    assert calls == [["票买了吗？", "买了。"] * 2]
    assert arcs(docs[0]) == arcs(docs[2]) == arcs(nlp(CHAT))


def test_no_settings_are_needed(nlp, model_dir, monkeypatch):
    monkeypatch.setenv("STANZA_RESOURCES_DIR", str(model_dir))
    assert arcs(build()(CHAT)) == arcs(nlp(CHAT))


def test_saving_keeps_the_settings_alone(model_dir, tmp_path):
    nlp = build(model_dir, lang="zh", use_gpu=False)
    expected = arcs(nlp(CHAT))
    nlp.to_disk(tmp_path)
    assert not (tmp_path / "disc_stanza").exists()
    for copy in (spacy.load(tmp_path), pickle.loads(pickle.dumps(nlp))):
        assert copy.get_pipe("disc_stanza").settings == nlp.get_pipe("disc_stanza").settings
        assert arcs(copy(CHAT)) == expected


def test_two_processes(nlp):
    expected = arcs(nlp(CHAT))
    assert [arcs(doc) for doc in nlp.pipe([CHAT] * 2, n_process=2, batch_size=1)] == [expected] * 2


def test_the_model_is_not_needed_until_there_is_text(tmp_path):
    nlp = build(tmp_path / "absent")
    nlp.initialize()
    nlp.to_disk(tmp_path / "saved")
    assert len(spacy.load(tmp_path / "saved")("")) == 0


@pytest.mark.filterwarnings("ignore:Detected pickle protocol")
@pytest.mark.filterwarnings(f"error:.*{FULL_PICKLES}")
@pytest.mark.parametrize("before", [None, "0"])
def test_full_pickles_are_allowed_for_the_load_alone(model_dir, tmp_path, monkeypatch, before):
    monkeypatch.delenv(FULL_PICKLES, raising=False)
    if before:
        monkeypatch.setenv(FULL_PICKLES, before)
    build(model_dir)(CHAT)
    with pytest.raises(InputError):
        build(tmp_path)(CHAT)
    assert os.environ.get(FULL_PICKLES) == before
    with pytest.raises(pickle.UnpicklingError):
        torch.load(model_dir / "zh-hans/pretrain/tiny.pt")


def test_a_missing_extra_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy_stanza", None)
    with pytest.raises(InputError, match=r"pip install \"spacy-disc\[stanza\]\""):
        build()(CHAT)


@pytest.mark.parametrize("file", ["resources.json", "zh-hans/pos/tiny.pt", "zh-hans/pretrain/tiny.pt"])
@pytest.mark.parametrize("kept_bytes", [None, 0, 2000])
def test_a_missing_or_broken_model_says_what_to_run(model_dir, tmp_path, file, kept_bytes):
    path = shutil.copytree(model_dir, tmp_path / "models") / file
    if kept_bytes is None:
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[:-1][:kept_bytes])
    with pytest.raises(InputError, match=r"^[^\n]*stanza\.download\('zh-hans', [^\n]*$"):
        build(tmp_path / "models")(CHAT)


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ({"lang": "klingon"}, "klingon"),
        ({"package": "huge"}, "huge"),
        ({"processors": "tokenize,pos"}, "must include depparse, lemma"),
        ({"processors": "tokenize,pos,lemma,depparse,magic"}, "magic"),
    ],
)
def test_bad_settings(model_dir, config, message):
    with pytest.raises(InputError, match=message):
        build(model_dir, **config)(CHAT)


def test_models_are_fetched_only_when_asked(nlp, model_dir, tmp_path, monkeypatch):
    requests = []

    class Handler(SimpleHTTPRequestHandler):
        def log_message(self, *args):
            requests.append(self.path)

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr("stanza.resources.common.expand_model_url", lambda index, _: index["url"])
    with HTTPServer(("127.0.0.1", 0), partial(Handler, directory=model_dir)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        index = json.loads((model_dir / "resources.json").read_text())
        index["url"] = f"http://127.0.0.1:{server.server_port}/{{lang}}/{{filename}}"
        (tmp_path / "resources.json").write_text(json.dumps(index))
        try:
            with pytest.raises(InputError, match="download = true"):
                build(tmp_path)(CHAT)
            assert not requests
            assert arcs(build(tmp_path, download=True)(CHAT)) == arcs(nlp(CHAT))
            assert len(requests) == 4
        finally:
            server.shutdown()


@pytest.mark.parametrize("download", [False, True])
def test_the_hub_is_offline_unless_downloads_are_allowed(nlp, monkeypatch, download):
    from huggingface_hub import constants

    pipeline, seen = nlp.get_pipe("disc_stanza")._stanza, []
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(component, "_load", lambda _: seen.append(constants.HF_HUB_OFFLINE) or pipeline)
    build(download=download)(CHAT)
    assert seen == [not download]
    assert not constants.HF_HUB_OFFLINE


@pytest.mark.parametrize(
    ("thinc", "use_gpu", "expected"),
    [("cpu", None, "cpu"), ("cuda:1", None, "cuda:1"), ("cuda:1", False, "cpu"), ("cpu", True, "cuda")],
)
def test_the_device_follows_thinc_unless_set(monkeypatch, thinc, use_gpu, expected):
    monkeypatch.setattr(component, "get_torch_default_device", lambda: torch.device(thinc))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert component._device(use_gpu) == expected


def test_asking_for_an_absent_gpu(monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    with pytest.raises(InputError, match="no CUDA device"):
        component._device(True)
