import random

from hypothesis import given
from hypothesis import strategies as st

from rebuild.tangling import tangled
from spacy_disc.conversation.record import checked
from spacy_disc.conversation.times import moments
from tests.samples import RECORDS


def slots(records):
    """Each dropped pronoun with the character that it stands before."""
    utterances = (each for record in records for each in record["utterances"])
    return sorted(
        (slot["label"], each["text"][slot["offset"] :][:1].strip())
        for each in utterances
        for slot in each["dropped"]
    )


@given(st.integers(0, 10_000))
def test_tangling_keeps_the_threads_and_the_slots(seed):
    group = checked(tangled(RECORDS, random.Random(seed)))
    heads = [each["head"] for each in group["utterances"]]
    assert all(head is None or head < index for index, head in enumerate(heads))
    assert heads.count(None) == 4
    assert slots([group]) == slots(RECORDS)
    assert moments(group["utterances"]) == sorted(moments(group["utterances"]))
