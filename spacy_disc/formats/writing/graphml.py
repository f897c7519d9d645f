"""GraphML, written as it comes. networkx would hold it all, and lets control characters through."""

import html
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ...conversation.record import Conversation

_KEYS = {
    "node": {
        "conversation": "string",
        "utterance": "int",
        **dict.fromkeys(("time", "speaker", "text", "restored"), "string"),
    },
    "edge": {"relation": "string", "score": "double"},
}
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def write_graphml(records: Iterable[Conversation]) -> Iterator[str]:
    """One graph, in which each utterance is a node and each link an edge from head to dependent."""
    yield '<?xml version="1.0" encoding="UTF-8"?>\n<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    for owner, keys in _KEYS.items():
        for key, kind in keys.items():
            yield f'<key id="{key}" for="{owner}" attr.name="{key}" attr.type="{kind}"/>\n'
    yield '<graph edgedefault="directed">\n'
    base = 0
    for number, record in enumerate(records, 1):
        nodes, edges = [], []
        for index, utterance in enumerate(record["utterances"]):
            values = {**utterance, "conversation": record.get("id", number), "utterance": index}
            values["score"] = utterance.get("head_score")
            nodes.append(f'<node id="{base + index}">{_data("node", values)}</node>\n')
            if (head := utterance.get("head")) is not None:
                edges.append(
                    f'<edge source="{base + head}" target="{base + index}">{_data("edge", values)}</edge>\n'
                )
        yield "".join(nodes + edges)
        base += len(nodes)
    yield "</graph>\n</graphml>\n"


def _data(owner: str, values: Mapping[str, Any]) -> str:
    return "".join(
        f'<data key="{key}">{_escape(str(values[key]))}</data>'
        for key in _KEYS[owner]
        if values.get(key) is not None
    )


def _escape(text: str) -> str:
    return html.escape(NOT_IN_XML.sub("\ufffd", text), quote=False).replace("\r", "&#13;")
