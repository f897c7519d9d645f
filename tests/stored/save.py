"""Save a tiny pipeline and its output, once for each format version: python -m tests.stored.save FOLDER"""

import sys
import tempfile
from pathlib import Path

import spacy
from spacy.tokens import DocBin

from spacy_disc import LiveChat, make_doc, to_record
from spacy_disc.conversation.record import without_labels
from spacy_disc.formats.jsonl import write_jsonl
from spacy_disc.formats.notation import write_notation
from spacy_disc.models.weights import quantize_
from spacy_disc.models.wrapping import module_of
from spacy_disc.training.examples import parsed_docs, to_example
from tests.samples import RECORDS, encoder_config, initialized, save_tiny_bert, train


def tiny_parser(examples):
    """The bundled parser's components with few weights, fitted to its trees of the samples."""
    shapes = {"embed.width": 8, "embed.rows": [60, 20, 20, 5], "encode.width": 8, "encode.depth": 1}
    overrides = {f"components.tok2vec.model.{key}": value for key, value in shapes.items()}
    overrides |= {f"components.{name}.model.tok2vec.width": 8 for name in ("tagger", "parser")}
    overrides |= {"components.parser.model.hidden_width": 8, "components.parser.min_action_freq": 1}
    config = spacy.util.load_config("configs/syntax.cfg", overrides=overrides, interpolate=True)
    nlp = spacy.util.load_model_from_config(config, auto_fill=True)
    trees = [span.as_doc() for example in examples for span in example.reference._.utterances]
    pairs = [spacy.training.Example(spacy.tokens.Doc(nlp.vocab, [t.text for t in doc]), doc) for doc in trees]
    nlp.initialize(lambda: pairs)
    return train(nlp, pairs, 40)


def save(folder):
    bert = save_tiny_bert(Path(tempfile.mkdtemp()))
    nlp, examples = initialized(
        encoder_config("cloze", bert), pointer=True, standalone=True, link_reader=True
    )
    nlp.tokenizer.fit([[token.text for token in example.reference] for example in examples] * 100)
    nlp.get_pipe("parser")._use(tiny_parser(examples))
    examples = [to_example(doc) for doc in parsed_docs(nlp, RECORDS)]
    train(nlp, examples, 120).add_pipe("disc_resolver", before="disc_inserter")
    quantize_(module_of(nlp.get_pipe("disc_joint").model.get_ref("network")))
    folder.mkdir()
    nlp.to_disk(folder / "pipeline")
    config = folder / "pipeline/config.cfg"
    config.write_text(config.read_text("utf8").replace(str(bert), "tiny-bert"), "utf8")
    docs = [nlp(make_doc(nlp, without_labels(record))) for record in RECORDS]
    DocBin(store_user_data=True, docs=docs).to_disk(folder / "docs.spacy")
    for name, write in (("records.jsonl", write_jsonl), ("records.txt", write_notation)):
        (folder / name).write_text("".join(write(to_record(doc)) for doc in docs), "utf8")
    chat = LiveChat(nlp)
    for utterance in without_labels(RECORDS[0])["utterances"][:-1]:
        chat.add(**utterance)
    (folder / "chat.bytes").write_bytes(chat.to_bytes())


if __name__ == "__main__":
    save(Path(sys.argv[1]))
