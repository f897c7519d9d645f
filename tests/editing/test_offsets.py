from hypothesis import given
from hypothesis import strategies as st

from spacy_disc.conversation.record import apply_edits
from spacy_disc.editing.offsets import combined, shifted


def draw_edits(data, text):
    places = sorted(data.draw(st.lists(st.integers(0, len(text)), max_size=6)))
    words = st.text("我你", min_size=1, max_size=2)
    pairs = zip(places[::2], places[1::2], strict=False)
    return [{"start": start, "end": end, "text": data.draw(words)} for start, end in pairs]


@given(st.text("票买了", max_size=8), st.data())
def test_combined_edits_do_what_both_did(text, data):
    first = draw_edits(data, text)
    between = apply_edits(text, first)
    second = draw_edits(data, between)
    assert apply_edits(text, combined(text, first, second)) == apply_edits(between, second)


def test_an_offset_moves_with_the_edits_before_it():
    edits = [{"start": 0, "end": 1, "text": "林晓"}, {"start": 2, "end": 2, "text": "你"}]
    assert [shifted(offset, edits) for offset in range(4)] == [0, 2, 3, 5]
