"""Check a draft of written conversations, and write it to the corpus as notation.

A draft numbers its lines, so that heads are easy to get right, and may give a time after the number:

    12 09:30:05 林晓: <我>买了 | 10 answer | [票]买了

With --standalone-only a line has no number, marks or link, and its last field may be left out:

    林晓: 买了 | [票]买了

A blank line ends a conversation.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from rebuild.labelling.checks import faults
from spacy_disc.conversation.errors import InputError
from spacy_disc.conversation.record import Conversation
from spacy_disc.conversation.standalone import standalone_of
from spacy_disc.formats.notation import read_notation, write_notation

_NUMBERED = re.compile(r"(\d+) (?:((?:\d{4}-\d\d-\d\d )?\d\d:\d\d:\d\d) )?(.*?) ?\| (\d+ \w+) \| (.+)")


def _numbered_line(line: str, number: int) -> str:
    match = _NUMBERED.fullmatch(line)
    if not match:
        raise InputError('expected "number [time] speaker: text | head relation | stand-alone form"')
    if int(match[1]) != number:
        raise InputError(f"this is line {number} of its conversation")
    time = f" @{match[2]}" if match[2] else ""
    return f"{match[3]} | {match[4]}{time} | {match[5]}"


def _standalone_line(line: str) -> str:
    said, _, field = line.rpartition(" | ") if " | " in line else (line, "", "")
    said = re.sub(r"[<>{}|]|\\(?!n)", r"\\\g<0>", said)
    return f"{said} | _ _" + (f" | {field}" if field else "")


def read_lines(headers: list[str], lines: list[str | InputError]) -> tuple[Conversation, dict[int, str]]:
    """The conversation that notation lines give, and the fault of every bad line, by its index."""
    errors = {index: str(line) for index, line in enumerate(lines) if isinstance(line, InputError)}
    usable = [line if isinstance(line, str) else ":  | _ _" for line in lines]
    while True:
        try:
            (record,) = read_notation([*headers, *usable], "")
            return record, {index: fault for index, fault in faults(record) if not errors} | errors
        except InputError as error:
            _, number, cause = str(error).split(":", 2)
            index = int(number) - len(headers) - 1
            if index < 0:
                raise
            # The words stay, if they can, since later lines may copy from them.
            bare = re.sub(r"(?<!\\)(<[^>]*>|[{}]|=[^}=]*(?=\})|\|.*)", "", usable[index]) + "| _ _"
            usable[index] = ":  | _ _" if index in errors else bare
            errors.setdefault(index, cause.strip())


def _conversations(draft: Path) -> Iterator[list[tuple[int, str]]]:
    numbered = enumerate(map(str.strip, draft.read_text("utf8").split("\n")), 1)
    return (list(block) for filled, block in groupby(numbered, key=lambda pair: bool(pair[1])) if filled)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("draft", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--standalone-only", action="store_true")
    args = parser.parse_args()
    records, problems = [], []
    for count, block in enumerate(_conversations(args.draft), 1):
        lines: list[str | InputError] = []
        for number, (_, line) in enumerate(block, 1):
            try:
                lines.append(_standalone_line(line) if args.standalone_only else _numbered_line(line, number))
            except InputError as error:
                lines.append(error)
        headers = [f"# id: {args.output.stem}-{count:03}", *["# labels: none"] * args.standalone_only]
        record, errors = read_lines(headers, lines)
        records.append(record)
        problems += [f"{block[at][0]}: {errors[at]}\n    {block[at][1]}" for at in sorted(errors)]
    if problems:
        sys.exit("\n".join(problems))
    args.output.write_text("".join(map(write_notation, records)), "utf8")
    labels = [
        label for each in records for later in each["utterances"][1:] if (label := standalone_of(later))
    ]
    print(
        f"{len(records)} conversations, {sum(len(each['utterances']) for each in records)} utterances,",
        f"{len(labels)} follow-ups, of which {sum(not each['edits'] for each in labels)} need nothing",
    )


if __name__ == "__main__":
    main()
