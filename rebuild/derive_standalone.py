"""Write stand-alone labels that follow from KdConv's and CrossWOZ's entity labels and CSRL's arguments.

Each set says which entity an utterance is about, but not where its name would go. So an utterance is labelled
only where its wording settles that, and is otherwise left unlabelled.
"""

import argparse
import re
from collections.abc import Iterator
from pathlib import Path

from rebuild.datasets.entities import Topics, crosswoz_topics, csrl_topics, kdconv_topics
from spacy_disc.conversation.record import Conversation, Utterance, apply_edits, checked
from spacy_disc.conversation.standalone import CopyEdit, find_source
from spacy_disc.formats.jsonl import write_jsonl
from spacy_disc.training.splits import EXTERNAL, read_corpus

_KINDS = "电影|影片|片子|片|电视剧|歌曲|歌|专辑|景点|地方|酒店|餐馆|餐厅|饭店|店|人|歌手|演员|导演|主演|明星"
_REFERRING = re.compile(
    rf"(?:[这那][个部首张家位]?|该|此)(?:{_KINDS})|[他它]家(?![乡人里庭])|(?<![其吉])[他她它](?!们|俩)|[这那][里儿]"
)
_ANY_POINTER = re.compile(r"(?<![其吉])[他她它]|[这该此]|那[个部首张家位里儿]")
_PROPERTY = re.compile(
    r"(?:^|(?<=[，。！]))那?(?=地址|电话|门票|票价|评分|价格|人均消费|营业时间|开放时间|游玩时间|推荐菜|周边|"
    r"导演|主演|编剧|片长|票房|上映时间|制片成本|代表作|出生地|出生日期|身高|星座|血型)"
)


def edits_for(utterances: list[Utterance], index: int, entity: str) -> list[CopyEdit] | None:
    text = utterances[index]["text"]
    if re.fullmatch(_KINDS, entity):  # it says no more than a pronoun does
        return None
    if entity in text:
        opens_with_it = len(re.split("[，。！？；]", text[: text.index(entity)])) == 1
        return [] if opens_with_it and not _ANY_POINTER.search(text[: text.index(entity)]) else None
    source = find_source(f"《{entity}》", utterances, index) or find_source(entity, utterances, index)
    if source is None or "《" in text:  # another title may be what its pronoun means
        return None
    referring, attribute = _REFERRING.search(text), _PROPERTY.search(text)
    if referring and not _ANY_POINTER.search(text[: referring.start()]):
        start, end = referring.span()
    elif attribute and not _ANY_POINTER.search(text):
        start = end = attribute.end()
    else:
        return None
    return [{"start": start, "end": end, "text": source["text"], "sources": [source]}]


def labelled(record: Conversation, topics: Topics) -> Conversation | None:
    utterances = record["utterances"]
    for index, entity in topics.items():
        if (edits := edits_for(utterances, index, entity)) is not None:
            text = apply_edits(utterances[index]["text"], edits)
            utterances[index]["standalone"] = {"text": text, "edits": edits}
    return checked(record) if any("standalone" in each for each in utterances) else None


def derived(corpus: Path) -> Iterator[Conversation]:
    held_out = {record["id"] for record in read_corpus(corpus) if record.get("split") != "train"}
    for name, read in (("kdconv", kdconv_topics), ("crosswoz", crosswoz_topics), ("csrl", csrl_topics)):
        for record, topics in read(EXTERNAL / name):
            if record["id"] not in held_out and (result := labelled(record, topics)):
                yield {**result, "split": "train"}  # type: ignore[typeddict-unknown-key]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help="its dev and test conversations are left out")
    parser.add_argument("output", type=Path)
    args = parser.parse_args()
    records = list(derived(args.corpus))
    args.output.write_text("".join(map(write_jsonl, records)), "utf8")
    labels = [
        each["standalone"] for record in records for each in record["utterances"] if "standalone" in each
    ]
    print(f"{len(labels)} labels, of which {sum(not label['edits'] for label in labels)} need nothing")


if __name__ == "__main__":
    main()
