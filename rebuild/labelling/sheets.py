"""Show real conversations for labelling, and store the answers stand-off.

An answer quotes only the words around its marks, with * between two quotations, so the text cannot change:

    ## 3
    1 0 root | - | =
    2 1 answer | <我>买了*{她=王老师}说 | [票]买了

`## 3` opens the third conversation. A line has its number, head and relation, its marks or -, and its
stand-alone field.
"""

import argparse
import re
import sys
from pathlib import Path

from rebuild.labelling.drafts import read_lines
from spacy_disc import read
from spacy_disc.conversation.errors import InputError
from spacy_disc.conversation.record import Conversation, Utterance
from spacy_disc.formats.notation.markup import escape, parse_marks
from spacy_disc.formats.notation.standalone import place_of
from spacy_disc.training.standoff import write_standoff

_ANSWER = re.compile(r"(\d+) (\d+) (\w+) \| (.+?) \| (.+)")


def _head_number(utterance: Utterance) -> int:
    return 0 if utterance["head"] is None else utterance["head"] + 1


def show(records: list[Conversation]) -> None:
    for count, record in enumerate(records, 1):
        print(f"## {count}")
        for number, each in enumerate(record["utterances"], 1):
            time = f" {str(each.get('time'))[-8:]}" if "time" in each else ""
            given = f" (head {_head_number(each)})" if "head" in each else ""
            print(f"{number}{time}{given} {each['speaker']}: {escape(each['text'])}")


def _marked(text: str, quotations: str) -> str:
    pieces, position = [], 0
    for quotation in [] if quotations == "-" else filter(None, re.split(r"(?<!\\)\*", quotations)):
        quoted, marks = parse_marks(quotation)
        # Every spoken pronoun is braced in turn, so the next that fits is the one meant.
        is_next = any(not mark.dropped for mark in marks) and quoted in text[position:]
        at = text.find(quoted, position) if is_next else place_of(quoted, text, position)
        pieces += [escape(text[position:at]), quotation]
        position = at + len(quoted)
    return "".join(pieces) + escape(text[position:])


def _line(utterance: Utterance, number: int, answer: str | None) -> str:
    match = _ANSWER.fullmatch(answer or "")
    if not match:
        raise InputError(f'expected "{number} head relation | marks | stand-alone form"')
    if "head" in utterance and int(match[2]) != _head_number(utterance):
        raise InputError("the head is given: keep it")
    marked = _marked(utterance["text"], match[4])
    return f"{escape(utterance['speaker'] or '', ':：#')}: {marked} | {match[2]} {match[3]} | {match[5]}"


def _answers(path: Path) -> dict[tuple[str, str], str]:
    """By the numbers of conversation and line. A later answer replaces an earlier one."""
    answers, count = {}, ""
    for line in filter(None, map(str.strip, path.read_text("utf8").split("\n"))):
        if line.startswith("##"):
            count = line.strip("# ")
        else:
            answers[count, line.split()[0]] = line
    return answers


def store(records: list[Conversation], answers_path: Path, output: Path) -> None:
    answers, labelled, problems = _answers(answers_path), [], []
    for count, record in enumerate(records, 1):
        lines: list[str | InputError] = []
        unread = {}
        for number, utterance in enumerate(record["utterances"], 1):
            try:
                lines.append(_line(utterance, number, answers.get((str(count), str(number)))))
            except InputError as error:
                unread[number - 1] = str(error)
                lines.append(
                    f"{escape(utterance['speaker'] or '', ':：#')}: {escape(utterance['text'])} | _ _"
                )
        result, errors = read_lines([f"# id: {record['id']}"], lines)
        labelled.append(result)
        problems += [f"## {count}, line {at + 1}: {fault}" for at, fault in sorted((errors | unread).items())]
    if problems:
        sys.exit("\n".join(problems))
    write_standoff(labelled, output)
    print(f"{sum(len(each['utterances']) for each in labelled)} utterances")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("conversations", type=Path, help="JSON Lines; alone, it is shown")
    parser.add_argument("answers", type=Path, nargs="?")
    parser.add_argument("output", type=Path, nargs="?")
    args = parser.parse_args()
    records = list(read(args.conversations))
    if args.output:
        store(records, args.answers, args.output)
    else:
        show(records)


if __name__ == "__main__":
    main()
