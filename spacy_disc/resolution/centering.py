"""Left-Right Centering's order of search."""

from collections.abc import Iterable

from .mentions import Kind, Mention, Role


def _preposed(mentions: Iterable[Mention]) -> set[Mention]:
    """The phrases that stand before the main subject, such as the airport of "at the airport, Ann left"."""
    mentions = list(mentions)
    subjects = (each for each in mentions if each.role == Role.SUBJECT and not each.depth)
    start = min((subject.start for subject in subjects), default=0)
    return {mention for mention in mentions if mention.start < start}


def cf_list(mentions: list[Mention], demote_preposed: bool) -> list[Mention]:
    """A finished sentence's mentions by grammatical function, then by depth, then from left to right."""
    demoted = _preposed(mentions) if demote_preposed else ()
    return sorted(mentions, key=lambda each: (each in demoted, each.role, each.depth, each.start, -each.end))


def within_sentence(pronoun: Mention, earlier: list[Mention], demote_preposed: bool) -> list[Mention]:
    """The earlier mentions of a pronoun's sentence from left to right; for a reflexive, nearest first."""
    if pronoun.kind == Kind.REFLEXIVE:
        return sorted(earlier, key=lambda each: (-each.end, each.start))
    demoted = _preposed(earlier) if demote_preposed else ()
    return sorted(earlier, key=lambda each: (each in demoted, each.start, -each.end))
