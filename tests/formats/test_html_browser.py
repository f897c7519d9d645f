"""The page in Chromium, opened from a local file."""

import os
import shutil
from importlib.util import find_spec

import pytest

from spacy_disc.formats.writing.html import write_html
from spacy_disc.formats.writing.html.chat import BLOCK_ROWS
from spacy_disc.formats.writing.html.page import Page
from tests.threads.group import busy_day

pytestmark = pytest.mark.skipif(
    not (shutil.which("chromium") and find_spec("playwright")) and os.environ.get("CI") != "true",
    reason="needs playwright, and chromium on PATH",
)

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True}
TEACHER = {"text": "王老师", "utterance": 0, "start": 0, "end": 3}


def trip(chatter=0):
    """A question and its answer, with other lines between them."""
    answer = {
        "speaker": "陈默",
        "text": "她说不去了，想问问",
        "head": 0,
        "relation": "answer",
        "pronouns": [{"start": 0, "end": 1, "antecedent": TEACHER}],
        "dropped": [
            {"offset": 2, "label": "她", "score": 0.93, "antecedent": TEACHER},
            {"offset": 6, "label": "event", "score": 0.7},
            {"offset": 9, "label": "你", "score": 0.5, "antecedent": {"text": "林晓", "speaker": "林晓"}},
        ],
        "edits": [{"start": 2, "end": 2, "text": "她"}],
    }
    others = [{"speaker": f"路人{number}", "text": "嗯"} for number in range(chatter)]
    return {"utterances": [{"speaker": "林晓", "text": "王老师也去吗？"}, *others, answer]}


def html_of(*records):
    return Page("".join(write_html(records)))


def lit(page):
    return page.locator(".lit").all_text_contents()


@pytest.fixture(scope="module")
def browser():
    from scripts.screenshot import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def visit(browser, tmp_path):
    """Opens a page. The test fails if it loads anything, throws, or breaks its own security policy."""
    file, pages, faults = tmp_path / "view.html", [], []

    def visit(html, **options):
        file.write_text(html, encoding="utf-8")
        page = browser.new_page(**options)
        pages.append(page)
        page.on("request", lambda request: request.url == file.as_uri() or faults.append(request.url))
        page.on("console", lambda message: faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(file.as_uri())
        return page

    yield visit
    for page in pages:
        page.close()
    assert not faults


def test_hover_lights_the_antecedent_in_its_own_conversation(visit):
    page = visit(html_of(trip(), trip()))
    page.hover("#c2-u2 .written")
    assert lit(page) == lit(page.locator("#c2-u1")) == ["王老师"]
    assert page.inner_text("#note") == "Dropped: 她, 93%\nRefers to 王老师 in #1"
    page.hover("#c2-u2 .withheld")
    assert lit(page) == ["林晓"]
    page.hover("h1")
    assert lit(page) == []
    assert page.is_hidden("#note")


def test_the_keyboard_reaches_every_mark(visit):
    page = visit(html_of(trip()))
    for expected in (["", "王老师也去吗？"], ["王老师"], ["王老师"], [], ["林晓"]):  # "" is the arc
        page.keyboard.press("Tab")
        assert lit(page) == expected
    page.keyboard.press("Escape")
    assert lit(page) == []


def test_one_tap_quotes_a_far_antecedent_and_a_second_goes_there(visit):
    page = visit(html_of(trip(chatter=60)), **PHONE)
    page.tap("main .written")
    assert lit(page) == ["王老师"]
    assert page.inner_text("#note blockquote") == "林晓: 王老师也去吗？"
    note = page.locator("#note").bounding_box()
    assert 0 <= note["x"] <= 360 - note["width"] and 0 <= note["y"] <= 640 - note["height"]
    assert page.locator(".lit").bounding_box()["y"] < 0
    page.tap("main .written")
    assert 0 < page.locator(".lit").bounding_box()["y"] < 640
    page.tap("h1")
    assert lit(page) == []


def test_without_javascript_a_pronoun_is_a_link(visit):
    page = visit(html_of(trip(chatter=20)), java_script_enabled=False)
    assert page.locator(".arc").bounding_box()["height"] > 1000
    page.click("main .written")
    assert page.inner_text(":target .text") == "王老师也去吗？"


ARC_ENDS = """() => [...document.querySelectorAll("a.relation")].map((label) => {
    const box = (element) => element.getBoundingClientRect();
    const key = label.dataset.lights.split(" ")[1];
    const pieces = [...document.querySelectorAll(`[data-is="${key}"]`)].map(box);
    const ends = [pieces[0].top, pieces.at(-1).bottom];
    const head = box(document.querySelector(`${label.hash} .text`));
    const meets = (target) => ends.some((end) => target.top < end && end < target.bottom);
    const joined = Math.abs(pieces.reduce((sum, piece) => sum + piece.height, 0) - (ends[1] - ends[0])) < 1;
    return meets(box(label)) && meets(head) && joined && pieces[0].left >= 0 && pieces[0].right <= head.left;
})"""


@pytest.mark.parametrize("options", [{}, PHONE], ids=["desktop", "phone"])
def test_every_arc_of_a_long_chat_joins_its_label_to_its_head(visit, options):
    count = BLOCK_ROWS + 20
    utterances = [
        {
            "speaker": "很长的名字" * (index % 9),
            "text": ["好", "", "第一行\n第二行", "很长的一句话" * 12, "x" * 200][index % 5],
            "time": "2024-03-02 10:11:12",
            "head": abs(index - [1, 1, 3, -3, 2, 1, 9][index % 7]) % count,
            "relation": ["answer", "Clarification_question"][index % 2],
        }
        for index in range(count)
    ]
    utterances[-5:] = [{"text": "完"}] * 5
    page = visit(html_of({"utterances": utterances}), **options)
    page.locator(".row").last.scroll_into_view_if_needed()
    assert page.evaluate(ARC_ENDS) == [True] * (count - 5)
    assert page.locator(".cut-top").count() > 0
    assert page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")
    assert page.locator(".row").first.bounding_box()["width"] > 260


# Each text's colour and that of the backgrounds behind it, as the browser paints them.
COLOURS = """() => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const paint = (colour) => {
        canvas.fillStyle = colour;
        canvas.fillRect(0, 0, 1, 1);
        return [...canvas.getImageData(0, 0, 1, 1).data].slice(0, 3);
    };
    const behind = (element) => {
        if (element.parentElement) behind(element.parentElement);
        return paint(getComputedStyle(element).backgroundColor);
    };
    return [...document.querySelectorAll("body, body *")].map((element) => [
        element.className, behind(element), paint(getComputedStyle(element).color),
    ]);
}"""


def luminance(colour):
    """As WCAG 2 defines it."""
    linear = [
        (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4) for c in (c / 255 for c in colour)
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_all_text_stands_out_from_its_background(visit, scheme):
    page = visit(html_of(trip(chatter=12)), color_scheme=scheme)
    page.hover("main .written")
    colours = page.evaluate(COLOURS)
    assert (luminance(colours[0][1]) < 0.1) == (scheme == "dark")
    for name, *pair in colours:
        darker, lighter = sorted(map(luminance, pair))
        assert (lighter + 0.05) / (darker + 0.05) >= 4.5, name


def test_markup_stays_text(visit):
    markup = """"'></a></p></style></script><img src=x onerror="document.title=1"><!-- &amp; {{ 7*7 }}"""
    antecedent = {"text": markup, "speaker": markup, "utterance": 0, "start": 0, "end": 9}
    first = {"speaker": markup, "text": markup, "time": markup, "head": None, "relation": "root"}
    second = {
        "text": "好",
        "head": 0,
        "relation": markup,
        "dropped": [{"offset": 0, "label": markup, "antecedent": antecedent}],
        "edits": [{"start": 1, "end": 1, "text": markup}],
    }
    page = visit(html_of({"id": markup, "utterances": [first, second]}))
    for selector in ("h1", ".speaker", ".time", "#c1-u1 .text", "a.relation", ".dropped", "main .written"):
        assert page.text_content(selector) == markup
    page.hover(".dropped")
    assert page.text_content("#note").count(markup) == 2
    assert page.locator("img").count() == 0


def test_the_policy_stops_a_script_that_is_not_ours(browser):
    page = browser.new_page()
    page.set_content(html_of(trip()).replace("<main>", "<main><script>window.ran = true</script>"))
    assert page.evaluate("[window.ran, typeof choose]") == [None, "function"]
    page.close()


def test_in_a_notebook_renders_touch_neither_it_nor_each_other(visit):
    cell = html_of(trip())._repr_html_()
    notebook = (
        f'<meta charset="utf-8"><style>p {{ font-size: 40px !important }}</style><h1>Notes</h1>{cell * 2}'
    )
    page = visit(notebook)
    first, second = page.frames[1:]
    font_size = "element => getComputedStyle(element).fontSize"
    assert first.eval_on_selector(".text", font_size) == "16px"
    assert page.eval_on_selector("h1", font_size) == "32px"
    assert first.evaluate("document.documentElement.scrollHeight <= innerHeight")
    second.dblclick("main .written")
    assert (lit(first), lit(second)) == ([], ["王老师"])
    assert second.inner_text(":target .text") == "王老师也去吗？"


def test_the_readme_picture_is_a_small_png(browser):
    from scripts.screenshot import MAX_BYTES, photograph

    image = photograph(browser, html_of(trip(chatter=5)))
    assert image.startswith(b"\x89PNG") and len(image) < MAX_BYTES


def test_one_thread_is_shown_alone_until_a_link_leads_out_of_it(visit):
    page = visit(html_of(busy_day()))
    numbers = page.locator(".row:visible .number").all_text_contents
    colours = page.eval_on_selector_all(
        ".text", "all => all.map(each => getComputedStyle(each).borderLeftColor)"
    )
    assert [colours.index(colour) for colour in colours] == [0, 1, 0, 3, 1, 0]
    page.click("#c1-u3 .chip")
    assert numbers() == ["#1", "#3", "#6"] and page.locator(".arc:visible").count() == 2
    page.click(".threads .chip >> nth=1")
    assert numbers() == ["#2", "#5"]
    page.click(".alone button")
    assert len(numbers()) == 6
    page.click("#c1-u1 .chip")
    page.dblclick("#c1-u6 .copied >> nth=0")
    assert len(numbers()) == 6 and page.url.endswith("#c1-u2")


def test_open_items_lead_to_their_utterances_and_copied_phrases_to_their_sources(visit):
    page = visit(html_of(busy_day()))
    assert page.locator(".open-items .gist").all_text_contents() == ["打印机在几楼", "@周舟 麻烦把报告发给我"]
    page.click(".jump >> nth=1")
    assert page.url.endswith("#c1-u4")
    assert page.text_content("#c1-u3 .standalone") == "火车票买了，是早上那班"
    page.hover("#c1-u3 .copied")
    assert lit(page) == ["火车票"]
