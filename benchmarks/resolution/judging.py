"""Whether a reported antecedent is a mention of the gold entity."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from spacy_disc.conversation.labels import THIRD_PERSON

# Utterances, as a record holds them. GUM's and MMC's have `mentions` too.
Utterances = Sequence[Mapping[str, Any]]
Place = tuple[int, int, int]  # utterance, start and end; a dropped pronoun ends where it starts
_FIRST_PERSON = ("i", "me", "my", "我")


def pronouns_by_place(utterances: Utterances) -> dict[Place, Mapping[str, Any]]:
    return {
        (index, each.get("start", each.get("offset")), each.get("end", each.get("offset"))): each
        for index, utterance in enumerate(utterances)
        for each in (*utterance.get("dropped", ()), *utterance.get("pronouns", ()))
    }


def judge_chains(gold: Utterances, predicted: Utterances) -> Iterator[tuple[Place, bool, bool]]:
    """For each third-person pronoun of GUM or MMC: whether it is anaphoric, and whether it is right.

    One that is not anaphoric is right with a null antecedent. One that was not found is wrong.
    """
    found, seen = pronouns_by_place(predicted), set()
    for index, utterance in enumerate(gold):
        for mention in sorted(utterance["mentions"], key=lambda each: (each["start"], -each["end"])):
            if mention["pronoun"]:
                place = (index, mention["start"], mention["end"])
                antecedent = found.get(place, {}).get("antecedent")
                if mention["entity"] in seen:
                    yield place, True, bool(antecedent) and mention["entity"] in entities_of(antecedent, gold)
                else:
                    yield place, False, antecedent is None
            seen.add(mention["entity"])


def entities_of(antecedent: Any, gold: Utterances) -> set[int]:
    """A phrase is the gold mention that it overlaps most, of those whose head it holds.

    A participant is the entity that they most often call "I", and any that is mentioned by their name.
    """
    if "speaker" in antecedent:
        name, own, named = antecedent["speaker"], [], set()
        for utterance in gold:
            for mention in utterance["mentions"]:
                text = utterance["text"][mention["start"] : mention["end"]].lower()
                if text in _FIRST_PERSON and utterance["speaker"] == name:
                    own.append(mention["entity"])
                elif text == name.lower():
                    named.add(mention["entity"])
        return named | ({max(own, key=own.count)} if own else set())
    if "start" not in antecedent:
        return set()
    start, end = antecedent["start"], antecedent["end"]

    def overlap(mention: Mapping[str, Any]) -> float:
        shared = min(end, mention["end"]) - max(start, mention["start"])
        return shared / (max(end, mention["end"]) - min(start, mention["start"]))

    held = [each for each in gold[antecedent["utterance"]]["mentions"] if start <= each["head"] < end]
    return {max(held, key=overlap)["entity"]} if held else set()


def third_person(gold: Utterances) -> dict[Place, Mapping[str, Any]]:
    """The third-person pronouns of our corpus whose antecedent is labelled, even as null."""
    return {
        place: pronoun
        for place, pronoun in pronouns_by_place(gold).items()
        if "antecedent" in pronoun and pronoun.get("label", THIRD_PERSON[0]) in THIRD_PERSON
    }


def same_entity(reported: Any, labelled: Any, gold: Utterances) -> bool:
    """Our corpus gives one string for an entity. A phrase is right if it ends where that string does.

    Chinese phrases end in their head, so 周六的火车票 is right for 火车票, and so is 火车票 said again.
    Another name for the entity, such as 阿姨 for 你妈, is counted wrong.
    """
    if not reported or not labelled:
        return not reported and not labelled
    if "parts" in labelled:
        ours, theirs = reported.get("parts", ()), labelled["parts"]
        return len(ours) == len(theirs) and all(any(same_entity(a, b, gold) for a in ours) for b in theirs)
    if "speaker" in reported:
        return reported["speaker"].endswith(labelled["text"])
    if "speaker" in labelled and len(reported["text"]) > 1 and labelled["text"].endswith(reported["text"]):
        return True
    if "start" not in reported or "parts" in reported and reported["text"] != labelled["text"]:
        return False
    text = gold[reported["utterance"]]["text"][: reported["end"]]
    return text.lower().rstrip("们》").endswith(labelled["text"].lower().rstrip("们》"))
