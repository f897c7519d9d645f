"""Threads that share a pipeline or a chat."""

import pickle
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import spacy
from thinc.api import set_dropout_rate
from torch import nn

import spacy_disc
from spacy_disc.conversation.record import checked, without_labels
from spacy_disc.training.examples import parsed_docs, to_example
from spacy_disc.training.splits import read_corpus
from tests.samples import RECORDS, SEGMENTER, encoder_config, initialized

CHATS = [
    {"utterances": without_labels(record)["utterances"][:3]}
    for record in read_corpus(Path(__file__).parents[2] / "assets/corpus/written", "dev")
][:16]


@pytest.fixture(autouse=True)
def frequent_switches():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(interval)


def assert_threads_agree(nlp):
    def label(record):
        return spacy_disc.to_record(nlp(spacy_disc.make_doc(nlp, record)))

    with ThreadPoolExecutor(4) as pool:  # first, so that they meet whatever is loaded on first use
        together = list(pool.map(label, CHATS * 2))
    assert together == list(map(label, CHATS)) * 2


def dropouts(nlp):
    models = [pipe.model for _, pipe in nlp.pipeline if hasattr(pipe, "model")]
    shims = [shim for model in models for node in model.walk() for shim in node.shims]
    return [module for shim in shims for module in shim._model.modules() if isinstance(module, nn.Dropout)]


def with_listener(bert):
    nlp = spacy.blank("zh", config=SEGMENTER)
    nlp.add_pipe("disc_utterances")
    nlp.add_pipe("disc_parser")
    own = encoder_config("transformer", bert)
    pooling = own.pop("pooling")
    nlp.add_pipe(
        "transformer", config={"model": own | {"@architectures": "spacy-transformers.TransformerModel.v3"}}
    )
    listener = {"@architectures": "spacy-transformers.TransformerListener.v1", "pooling": pooling}
    nlp.add_pipe(
        "disc_joint", config={"model": {"@architectures": "spacy-disc.Joint.v1", "encoder": listener}}
    )
    examples = [to_example(doc) for doc in parsed_docs(nlp, RECORDS)]
    nlp.initialize(lambda: examples)
    return nlp, examples


def test_the_bundled_pipeline_gives_threads_the_serial_results():
    assert_threads_agree(spacy_disc.load())


@pytest.mark.parametrize("kind", ["bigru", "adapters", "transformer", "listener"])
def test_dropout_is_off_for_threads_and_on_for_training(kind, tiny_bert):
    nlp, examples = (
        with_listener(tiny_bert) if kind == "listener" else initialized(encoder_config(kind, tiny_bert))
    )
    set_dropout_rate(nlp.get_pipe("disc_joint").model, 0.5)
    for module in dropouts(nlp):
        module.p = 0.5
    assert_threads_agree(nlp)
    first, second = (nlp.update(examples, drop=0.5, sgd=False)["disc_joint"] for _ in range(2))
    assert first != second and all(module.training for module in dropouts(nlp))


def test_a_pickled_pipeline_keeps_dropout_off():
    nlp = pickle.loads(pickle.dumps(initialized(encoder_config("bigru"))[0]))
    nlp("甲: 买了。")
    assert dropouts(nlp) and not any(module.training for module in dropouts(nlp))


def test_one_chat_takes_its_utterances_from_several_threads(nlp):
    chat = spacy_disc.LiveChat(nlp, context=1)
    given = [{**each, "number": n} for n, each in enumerate(u for c in CHATS[:8] for u in c["utterances"])]
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda each: chat.add(**each), given))
    assert all(each.items() <= result.items() for each, result in zip(given, results, strict=True))
    order = [each["number"] for each in chat._state.held]
    alone = spacy_disc.LiveChat(nlp, context=1)
    in_order = [results[number] for number in order]
    assert sorted(order) == list(range(len(given)))
    assert in_order == [alone.add(**given[number]) for number in order]
    checked({"utterances": in_order})
