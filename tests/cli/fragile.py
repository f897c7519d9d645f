"""A pipeline that fails on certain texts. In a module of its own, so that a worker imports little."""

import os
import signal
from pathlib import Path


def load_fragile(*_):
    import spacy

    @spacy.Language.component("test_fragile")
    def fail(doc):
        if doc.text == "fatal" or doc.text == "once" and not Path("died").exists():
            Path("died").touch()
            os.kill(os.getpid(), signal.SIGKILL)
        if "raises" in doc.text:
            raise ZeroDivisionError
        return doc

    nlp = spacy.blank("xx")
    nlp.add_pipe("test_fragile")
    return nlp
