"""Plain text: one `speaker: text` line for each utterance."""

from collections.abc import Iterable, Iterator

from ...conversation.record import Conversation

# A terminal would act on these instead of showing them.
_CONTROLS = dict.fromkeys((*range(9), *range(14, 32), *range(127, 160)), "\ufffd")


def write_text(records: Iterable[Conversation]) -> Iterator[str]:
    for index, record in enumerate(records):
        yield "\n" * (index > 0) + write_lines(record).translate(_CONTROLS)


def write_lines(record: Conversation) -> str:
    """One `speaker: text` line for each utterance, with its restored text where it has one."""
    lines = []
    for utterance in record["utterances"]:
        prefix = f"{utterance['speaker']}: " if utterance.get("speaker") else ""
        lines.append(" ".join((prefix + utterance.get("restored", utterance["text"])).splitlines()) + "\n")
    return "".join(lines)
