"""Print examples/chat.txt with its dropped pronouns written in and each utterance linked to its head."""

from pathlib import Path

import spacy_disc

nlp = spacy_disc.load(config={"components": {"disc_inserter": {"brackets": "[]"}}})
doc = nlp(Path(__file__).with_name("chat.txt").read_text("utf8"))

links = {dependent: f"{relation} → {head}" for head, dependent, relation in doc._.discourse_arcs}
for index, utterance in enumerate(doc._.utterances):
    print(f"{index}  {links.get(index, 'root'):<18} {utterance._.speaker}: {utterance._.restored}")
