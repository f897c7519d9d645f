"""The page as text. What needs layout or a script is in test_html_browser.py."""

from html.parser import HTMLParser
from itertools import combinations, count
from xml.etree.ElementTree import TreeBuilder

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st

import spacy_disc
from spacy_disc.conversation.record import apply_edits
from spacy_disc.formats.writing.html import render, write_html
from spacy_disc.formats.writing.html.arcs import LANES, REACH, assign_lanes


class StrictParser(HTMLParser):
    """Builds a tree, and fails on a tag that is closed out of turn."""

    def __init__(self):
        super().__init__()
        self.builder = TreeBuilder()
        self.open = []

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, dict(attributes))
        self.open.append(tag)
        if tag == "meta":
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def parse(html):
    parser = StrictParser()
    parser.feed(html)
    assert not parser.open
    return parser.builder.close()


def main_of(*utterances, **keys):
    return parse("".join(write_html([{"utterances": list(utterances), **keys}]))).find(".//main")


def having(tree, value, attribute="class"):
    return [element for element in tree.iter() if value in element.get(attribute, "").split()]


def text_of(element, *hidden):
    if element.tag == "small" or element.get("class") in hidden:
        return ""
    return (element.text or "") + "".join(text_of(child, *hidden) + (child.tail or "") for child in element)


def lit_by(tree, mark):
    keys = mark.get("data-lights").split()
    return ["".join(map(text_of, having(tree, key, "data-is"))) for key in keys]


def place(utterance, start, end):
    return {"text": "某人", "utterance": utterance, "start": start, "end": end}


def test_a_slot_shows_what_the_inserter_did_with_it():
    slots = [
        {"offset": 0, "label": "你", "score": 0.934},
        {"offset": 1, "label": "event", "score": 0.8},
        {"offset": 2, "label": "它", "score": 0.41},
    ]
    main = main_of({"text": "看看", "dropped": slots, "edits": [{"start": 0, "end": 0, "text": "您"}]})
    shown = [(mark[0].get("class"), *mark.itertext()) for mark in having(main, "dropped")]
    assert shown == [("written", "您", "93%"), ("abstract", "event", "80%"), ("withheld", "它", "41%")]


def test_a_gold_slot_has_no_score_and_counts_as_written():
    (mark,) = having(main_of({"text": "来了", "dropped": [{"offset": 0, "label": "我"}]}), "dropped")
    assert (mark[0].get("class"), *mark.itertext()) == ("written", "我")


def test_a_name_in_place_of_a_spoken_pronoun_stands_beside_it():
    edits = [{"start": 0, "end": 1, "text": "王老师"}]
    (mark,) = having(
        main_of({"text": "她不去", "pronouns": [{"start": 0, "end": 1}], "edits": edits}), "spoken"
    )
    assert [(piece.get("class"), piece.text) for piece in mark] == [("replaced", "她"), ("written", "王老师")]


@pytest.mark.parametrize(
    ("antecedent", "lit", "note"),
    [
        (place(0, 0, 3), ["王老师"], "Refers to 某人 in #1"),
        ({"text": "林晓", "speaker": "林晓"}, ["林晓"], "Refers to 林晓"),
        (
            {"text": "三人", "parts": [place(0, 0, 3), place(0, 4, 6), {"text": "林晓", "speaker": "林晓"}]},
            ["王老师", "小李", "林晓"],
            "Refers to 三人 in #1",
        ),
        ({"text": "某人", "speaker": "不在场"}, [], "Refers to 某人"),
        (place(7, 0, 3), [], "Refers to 某人"),
        (place(0, 4, 99), [], "Refers to 某人"),
        (None, [], "No antecedent"),
    ],
)
def test_antecedents_of_every_kind(antecedent, lit, note):
    slot = {"offset": 0, "label": "他们", "antecedent": antecedent}
    main = main_of({"speaker": "林晓", "text": "王老师和小李呢"}, {"text": "走了", "dropped": [slot]})
    (mark,) = having(main, "dropped")
    assert lit_by(main, mark) == lit
    assert mark.get("title") == f"Dropped: 他们\n{note}"


@st.composite
def marked_utterances(draw):
    text = draw(st.text("他她说 \n<>&\"'a😀", min_size=1, max_size=12))
    offsets = st.integers(0, len(text))
    stretches = st.lists(offsets, min_size=2, max_size=2, unique=True).map(sorted)
    labels = st.sampled_from(["我", "event"])
    edges = sorted(draw(st.lists(offsets, max_size=6)))
    return {
        "text": text,
        "dropped": [
            {"offset": offset, "label": draw(labels), "score": 0.5, "antecedent": place(0, *draw(stretches))}
            for offset in sorted(draw(st.sets(offsets, max_size=4)))
        ],
        "pronouns": [{"start": start, "end": end} for start, end in draw(st.lists(stretches, max_size=3))],
        "edits": [
            {"start": start, "end": end, "text": "<名>"}
            for start, end in zip(edges[::2], edges[1::2], strict=False)
        ],
    }


@given(marked_utterances())
def test_marks_that_overlap_lose_nothing(utterance):
    main = main_of(utterance)
    (bubble,) = having(main, "text")
    text = utterance["text"]
    assert text_of(bubble, "written", "withheld", "abstract") == text
    assert text_of(bubble, "replaced", "withheld", "abstract") == apply_edits(text, utterance["edits"])
    assert bubble.find(".//a//a") is None
    for mark, slot in zip(having(main, "dropped"), utterance["dropped"], strict=True):
        assert lit_by(main, mark) == [text[slot["antecedent"]["start"] : slot["antecedent"]["end"]]]


def test_links_with_keys_missing():
    main = main_of(
        {"text": "一", "head": None, "relation": "root"},
        {"text": "二", "head": 0, "relation": "answer", "head_score": 0.3},
        {"text": "三", "head": 1},
        {"text": "四", "reply_to": 0},
        {"text": "五"},
    )
    labels = [(text_of(label), label.get("href")) for label in having(main, "relation")]
    assert labels == [("root", None), ("answer", "#c1-u1"), ("reply", "#c1-u2"), ("reply", "#c1-u1")]
    assert [arc.get("class") for arc in having(main, "arc")] == ["arc unsure", "arc", "arc"]


def test_a_head_out_of_reach_is_named_by_its_number():
    between = [{"text": "嗯"}] * REACH
    main = main_of({"text": "问", "head": REACH + 1}, *between, {"text": "答", "head": 0})
    assert not having(main, "arc")
    assert [label.find("small").text for label in having(main, "relation")] == [f"↓{REACH + 2}", "↑1"]


@given(st.lists(st.none() | st.integers(0, 29), min_size=30, max_size=30))
def test_arcs_in_one_lane_meet_only_if_they_share_a_head(heads):
    heads = [None if head == index else head for index, head in enumerate(heads)]
    lanes = assign_lanes(heads)
    assert set(lanes.values()) <= set(range(LANES))
    assert bool(lanes) == any(head is not None for head in heads)
    for one, other in combinations(lanes, 2):
        if lanes[one] == lanes[other] and heads[one] != heads[other]:
            upper, lower = sorted(sorted((heads[each] + 0.5, each)) for each in (one, other))
            assert upper[1] < lower[0]


def test_a_chain_or_many_replies_to_one_take_one_lane():
    for heads in ([None, *range(30)], [None] + [0] * 30):
        assert assign_lanes(heads) == dict.fromkeys(range(1, 31), 0)


@pytest.mark.parametrize(
    ("text", "language"), [("买了吗", "zh-Hans"), ("買了嗎", "zh-Hant"), ("Got it?", "")]
)
def test_the_chat_is_tagged_with_its_script(text, language):
    assert main_of({"text": text}).find("section/div").get("lang") == language


@pytest.mark.parametrize(
    ("id_", "title"), [(0, "0"), (None, "Conversation 1"), ("a\ud800\0", "a\ufffd\ufffd")]
)
def test_any_id_makes_a_heading(id_, title):
    assert text_of(main_of(id=id_).find(".//h1")) == title


def test_times_from_the_source_file():
    keys = [{"time": "昨天 10:11"}, {"start": 3725.5}, {"start": 0}, {"start": 1e30}, {"time": {}}, {}]
    main = main_of(*({"text": "好", **each} for each in keys))
    assert [time.text for time in having(main, "time")] == ["昨天 10:11", "1:02:05", "0:00:00"]


def test_no_conversations_still_make_a_page():
    assert "No conversations" in text_of(parse("".join(write_html([]))).find(".//main"))


def test_conversations_are_written_as_they_come():
    numbers = count()
    records = ({"utterances": [{"text": f"第{next(numbers)}句"}]} for _ in range(100))
    assert any("第2句" in chunk for chunk in write_html(records))
    assert next(numbers) == 3


def test_render_shows_what_the_pipeline_found(nlp):
    doc = nlp("林晓: 票买了吗？\n陈默: 买了。")
    html = render(doc)
    main = parse(html).find(".//main")
    assert [text_of(name) for name in having(main, "speaker")] == ["林晓", "陈默"]
    assert len(having(main, "dropped")) == len(doc._.dropped_pronouns)
    assert len(having(main, "arc")) == len(doc._.discourse_arcs)
    assert parse(html._repr_html_()).find("iframe").get("srcdoc") == html
    assert "0 utterances" in render(nlp(""))


def test_render_refuses_a_doc_that_is_no_conversation():
    with pytest.raises(spacy_disc.InputError, match="no utterances"):
        render(spacy.blank("en")("Hello"))
