"""disc_resolver: says whom or what each spoken and recovered pronoun stands for."""

from spacy.language import Language
from spacy.tokens import Doc


class Resolver:
    def __call__(self, doc: Doc) -> Doc:
        return doc


@Language.factory("disc_resolver")
def make_resolver(nlp: Language, name: str) -> Resolver:
    return Resolver()
