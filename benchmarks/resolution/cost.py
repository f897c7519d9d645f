"""The resolver's CPU time as one conversation grows. It is linear if the rate holds."""

import time

from spacy_disc import Conversation
from spacy_disc.conversation.record import LINK_KEYS, drop_keys
from spacy_disc.training.examples import parsed_docs

from .common import make_resolver, parser_only, save, with_third_person


def main() -> None:
    nlp = parser_only()
    resolver = make_resolver(nlp, {})
    utterances = [utterance for record in with_third_person("dev") for utterance in record["utterances"]]
    for utterance in utterances:
        drop_keys(utterance, (*LINK_KEYS, "reply_to"))  # they count within their own conversation
    rates = {}
    for copies in (1, 4):
        record: Conversation = {"utterances": utterances * copies}
        (doc,) = parsed_docs(nlp, [record])
        start = time.process_time()
        resolver(doc)
        rates[f"{copies * len(utterances)} utterances"] = round(len(doc.text) / (time.process_time() - start))
    save("cost", {"characters a second": rates})


if __name__ == "__main__":
    main()
