"""disc_joint: links each utterance to its head and recovers its dropped pronouns, with one model."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple, cast

import numpy
import torch
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Example, validate_examples
from spacy.vocab import Vocab
from thinc.api import Config, Model, Optimizer, to_numpy

from ..conversation import store
from ..conversation.errors import InputError
from ..conversation.extensions import register_extensions
from ..conversation.labels import ROOT, THIRD_PERSON, UNKNOWN_PRONOUN
from ..conversation.record import LINK_KEYS, RESTORED_KEYS, Conversation, drop_keys
from ..conversation.scores import score_examples
from ..conversation.script import are_chinese, is_han
from ..conversation.standalone import standalone_of
from ..layers.outputs import JointLogits, map_arrays
from ..layers.structure import NO_CANDIDATE, Structure
from ..models.architecture import JointOutput, fit_priors, layout_of, parts_of, predict_from
from ..models.cloze import network_of, reading_of
from ..models.cloze_stream import ClozeStream
from ..models.decoding import References, decode_references
from ..models.growing import grow_labels
from ..models.linking import columns_by_thread
from ..models.loss import (
    cross_entropy,
    gold_columns,
    gradients_of,
    leaves_of,
    pronoun_targets,
    relation_targets,
    softmax,
)
from ..models.slots import Slots
from ..models.targets import reference_loss, reference_targets
from .concurrency import keep_dropout_off, prepare_for_threads, use_one_thread_in_workers
from .references import DIGITS, keep_entities_whole, set_references

_DEFAULT_MODEL = """
[model]
@architectures = "spacy-disc.Joint.v1"

[model.encoder]
@architectures = "spacy-disc.BiGRUEncoder.v1"

[model.encoder.embed]
@architectures = "spacy.MultiHashEmbed.v2"
width = 96
attrs = ["NORM","PREFIX","SUFFIX","TAG"]
rows = [4000,2000,2000,200]
include_static_vectors = false
"""


class Prediction(NamedTuple):
    """What `JointPipe.predict` hands to `set_annotations`: a batch's scores, in NumPy arrays."""

    logits: JointLogits  # of pronouns, arcs and relations
    structure: Structure[numpy.ndarray]
    references: list[References]  # for each utterance, or empty without a pointer


class JointPipe(TrainablePipe):
    """The trainable component: heads and relations, dropped pronouns, and what the pointer finds."""

    def __init__(
        self,
        vocab: Vocab,
        model: Model,
        name: str = "disc_joint",
        *,
        threshold: float = 0.3,
        alpha: float = 1.0,
        beta: float = 1.0,
        gamma: float = 1.0,
        pronoun_weights: Mapping[str, float] | None = None,
        head_rate: float = 1.0,
        scorer: Callable | None = score_examples,
    ) -> None:
        """Create the component. It has no labels or weights until it is initialized or loaded.

        vocab (Vocab): The shared vocabulary.
        model (Model): From Docs to a JointOutput, such as spacy-disc.Joint.v1.
        name (str): The component's name, under which its loss is reported.
        threshold (float): The least probability at which a slot's likeliest pronoun is reported.
        alpha (float): The weight in the loss of the arcs and their relations.
        beta (float): The weight of the dropped pronouns.
        gamma (float): The weight of the pointer and the stand-alone head.
        pronoun_weights (Mapping[str, float] | None): What a slot counts in the loss, by its label or
            "none". Others count 1. Predictions are corrected for them, so scores stay probabilities.
        head_rate (float): How many times the optimizer's rate the layers above the encoder learn at.
        scorer (Callable | None): From Examples to a dict of scores.
        """
        self.vocab, self.model, self.name, self.scorer = vocab, model, name, scorer
        self.threshold, self.alpha, self.beta, self.gamma = threshold, alpha, beta, gamma
        self.pronoun_weights, self.head_rate = dict(pronoun_weights or {}), head_rate
        keep_dropout_off(model)
        self.cfg: dict[str, Any] = {
            "pronouns": [],
            "relations": [],
            "predicts_links": False,
            "temperatures": {"pronouns": 1.0, "arcs": 1.0},
        }

    @property
    def labels(self) -> tuple[str, ...]:
        """The pronoun labels, then the relations. Neither "none" nor "root" is among them."""
        return (*self.cfg["pronouns"], *self.cfg["relations"])

    @property
    def label_data(self) -> dict[str, Any]:
        """What `spacy init labels` saves, and `initialize` takes as `labels`."""
        return {key: self.cfg[key] for key in ("pronouns", "relations", "predicts_links")}

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        labels: dict[str, Any] | None = None,
    ) -> None:
        """Set the labels, build the network, and fit its priors of likely slots and heads.

        get_examples (Callable[[], Iterable[Example]]): Gives labelled conversations, as
            spacy-disc.Corpus.v1 does. They are needed even with `labels`.
        nlp (Language | None): Not used.
        labels (dict | None): As `label_data` gives them. By default they are found in the examples.
        """
        examples = list(get_examples())
        validate_examples(examples, "JointPipe.initialize")
        examples = [example for example in examples if len(example.predicted)]
        if not examples or not all(store.has_conversation(example.reference) for example in examples):
            raise InputError(
                "disc_joint is initialized from labelled conversations: see spacy-disc.Corpus.v1"
            )
        self.cfg.update(labels or _find_labels(store.record_of(each.reference) for each in examples))
        if not self.cfg["pronouns"] and not self.cfg["predicts_links"]:
            raise InputError("the training data has neither dropped pronouns nor links to learn from")
        self.model.attrs["pronoun_classes"] = 1 + len(self.cfg["pronouns"])
        self.model.attrs["relations"] = max(len(self.cfg["relations"]), 1)
        self.model.initialize(X=[example.predicted for example in examples[:8]])
        fit_priors(self.model, examples)

    def add_labels_of(self, records: Iterable[Conversation]) -> list[str]:
        """Give a trained model the pronoun labels and relations that it lacks.

        records (Iterable[Conversation]): Labelled conversations.
        RETURNS (list[str]): The labels that were added.
        """
        found = _find_labels(records)
        new = {
            key: [each for each in found[key] if each not in self.cfg[key]]
            for key in ("pronouns", "relations")
        }
        self.cfg["predicts_links"] |= found["predicts_links"]
        if added := [*new["pronouns"], *new["relations"]]:
            self.cfg.update({key: [*self.cfg[key], *labels] for key, labels in new.items()})
            grow_labels(self.model, 1 + len(self.cfg["pronouns"]), max(len(self.cfg["relations"]), 1))
        return added

    def __call__(self, doc: Doc, *, encode: Callable[[Doc], torch.Tensor] | None = None) -> Doc:
        """Label one conversation in place.

        doc (Doc): A Doc with utterances and a dependency parse.
        encode (Callable[[Doc], Tensor] | None): Stands in for the encoder, with a row for each token of the
            utterances. Only the last utterance then gets antecedents.
        RETURNS (Doc): The same Doc.
        """
        if encode is None:
            return super().__call__(doc)
        logits, structure = predict_from(self.model, doc, encode(doc))
        logits = map_arrays(to_numpy, logits)
        references = self._references([doc], logits, structure, slice(-1, None))
        earlier = [References() for _ in structure.lengths[1:] if references]
        self.set_annotations([doc], Prediction(logits, structure, earlier + references))
        return doc

    def stream(self, window: int) -> ClozeStream | None:
        """Make an encoder for a conversation that grows, which reads each utterance once.

        window (int): How many utterances are read together, the newest among them.
        RETURNS (ClozeStream | None): For the `encode` of `__call__`. None unless the model has a cloze
            encoder.
        """
        encoder = self.model.get_ref("encoder")
        return ClozeStream(network_of(encoder), reading, window) if (reading := reading_of(encoder)) else None

    def predict(self, docs: Iterable[Doc]) -> Prediction | None:
        """Score a batch without changing it. With a cloze encoder, a large batch is read in parts.

        docs (Iterable[Doc]): Docs with utterances and a dependency parse.
        RETURNS (Prediction | None): The scores, or None if no Doc has an utterance.
        """
        docs = list(docs)
        if not any([len(store.utterances_of(doc)) for doc in docs]):  # noqa: C419 (each Doc is checked)
            return None
        parts, references = [], []
        for batch, wanted in parts_of(self.model, docs):
            logits, structure = self.model.predict(batch)
            logits = map_arrays(to_numpy, logits)
            slots = numpy.append(0, numpy.cumsum(structure.lengths + 1))
            pronouns = logits.pronouns[slots[wanted.start] : slots[wanted.stop]]
            parts.append((pronouns, logits.arcs[wanted], logits.relations[wanted]))
            # Decoded part by part, since the pointer's factors are large.
            references += self._references(batch, logits, structure, wanted)
        if batch is not docs:
            structure = layout_of(self.model).structure(docs)
        pronouns, arcs, relations = map(numpy.concatenate, zip(*parts, strict=True))
        return Prediction(JointLogits(pronouns, arcs, relations), structure, references)

    def _class_weights(self) -> numpy.ndarray:
        return numpy.array(
            [self.pronoun_weights.get(each, 1) for each in ("none", *self.cfg["pronouns"])], "f"
        )

    def _likeliest(self, logits: numpy.ndarray) -> tuple[numpy.ndarray, numpy.ndarray]:
        """Each slot's likeliest pronoun and its score, even where "none" is likelier still."""
        # A weighted loss multiplies each class's odds by its weight.
        logits = logits - numpy.log(self._class_weights())
        probabilities = softmax(logits / self.cfg["temperatures"]["pronouns"])[:, 1:]
        return probabilities.argmax(axis=1), probabilities.max(axis=1)

    def _references(
        self, docs: Sequence[Doc], logits: JointLogits, structure: Structure[numpy.ndarray], wanted: slice
    ) -> list[References]:
        if not logits.pointer:
            return []
        is_asked = numpy.zeros(0, dtype=bool)
        if self.cfg["pronouns"]:
            labels, scores = self._likeliest(logits.pronouns)
            is_asked = numpy.isin(self.cfg["pronouns"], THIRD_PERSON)[labels] & (scores >= self.threshold)
        return decode_references(docs, logits, structure, numpy.flatnonzero(is_asked), wanted)

    def set_annotations(self, docs: Iterable[Doc], scores: Prediction | None) -> None:
        """Write a prediction into the Docs, in place of the links, pronouns and restored text they had.

        docs (Iterable[Doc]): The Docs that `predict` was given, in the same order.
        scores (Prediction | None): What it returned. None changes nothing.
        """
        if scores is None:
            return
        docs = list(docs)
        for doc in docs:
            for utterance in store.utterances_of(doc):
                drop_keys(utterance, (*LINK_KEYS, "dropped", "standalone_candidates", *RESTORED_KEYS))
                if scores.references and standalone_of(utterance):  # it may rest on labels that now change
                    del utterance["standalone"]
        if self.cfg["predicts_links"]:
            self._set_links(docs, scores)
        if self.cfg["pronouns"]:
            self._set_pronouns(docs, *self._likeliest(scores.logits.pronouns))
        numbered = (pair for doc in docs for pair in enumerate(store.utterances_of(doc)))
        for found, (index, utterance) in zip(scores.references, numbered, strict=False):
            set_references(utterance, index, found)
        for doc in docs if scores.references else ():
            keep_entities_whole(doc)

    def _set_links(self, docs: Sequence[Doc], scores: Prediction) -> None:
        arcs = softmax(scores.logits.arcs / self.cfg["temperatures"]["arcs"])
        by_thread = layout_of(self.model).threads
        chosen = columns_by_thread(arcs, scores.structure.candidates) if by_thread else arcs.argmax(axis=1)
        best = numpy.arange(len(arcs)), chosen
        columns = scores.structure.candidates[best], scores.logits.relations[best].argmax(axis=1), arcs[best]
        links = zip(*(column.tolist() for column in columns), strict=True)
        base = 0
        for doc in docs:
            utterances = store.utterances_of(doc)
            for utterance, (head, relation, score) in zip(utterances, links, strict=False):
                utterance["head"] = None if head == NO_CANDIDATE else head - base
                if self.cfg["relations"]:
                    utterance["relation"] = ROOT if head == NO_CANDIDATE else self.cfg["relations"][relation]
                utterance["head_score"] = round(score, DIGITS)
            base += len(utterances)

    def _set_pronouns(self, docs: Sequence[Doc], labels: numpy.ndarray, scores: numpy.ndarray) -> None:
        chinese_only = any(map(is_han, "".join(self.cfg["pronouns"])))
        base = 0
        for doc in docs:
            utterances, starts, slots = store.utterances_of(doc), store.starts_of(doc), Slots(doc)
            for utterance in utterances:
                utterance["dropped"] = []
            texts = [utterance["text"] for utterance in utterances]
            eligible = are_chinese(texts) if chinese_only else list(map(bool, texts))
            found = numpy.flatnonzero(scores[base : base + len(slots)] >= self.threshold)
            columns = (
                slots.utterance[found],
                slots.places()[found],
                labels[base + found],
                scores[base + found],
            )
            for index, place, label, score in zip(*(column.tolist() for column in columns), strict=True):
                if eligible[index]:
                    utterances[index]["dropped"].append(
                        {
                            "offset": place - starts[index],
                            "label": self.cfg["pronouns"][label],
                            "score": round(score, DIGITS),
                        }
                    )
            base += len(slots)

    def get_loss(self, examples: Sequence[Example], scores: JointOutput) -> tuple[float, JointLogits]:
        """α·(arc loss + relation loss) + β·pronoun loss + γ·(pointer loss + stand-alone loss).

        examples (Sequence[Example]): The batch. What a reference does not label adds no loss.
        scores (JointOutput): The model's output for it.
        RETURNS (tuple[float, JointLogits]): The loss, divided by the number of utterances, and its
            gradients.
        """
        validate_examples(examples, "JointPipe.get_loss")
        logits = map_arrays(to_numpy, scores.logits)
        columns = gold_columns(examples, scores.structure)
        relations = relation_targets(examples, columns, self.cfg["relations"])
        gold_arcs = numpy.arange(len(columns)), columns
        arc_loss, d_arcs = cross_entropy(logits.arcs, columns)
        d_relations = numpy.zeros_like(logits.relations)
        relation_loss, d_relations[gold_arcs] = cross_entropy(logits.relations[gold_arcs], relations)
        targets = pronoun_targets(examples, self.cfg["pronouns"])
        pronoun_loss, d_pronouns = cross_entropy(logits.pronouns, targets, self._class_weights())
        alpha, beta = self.alpha / len(columns), self.beta / len(columns)
        gradients = JointLogits(beta * d_pronouns, alpha * d_arcs, alpha * d_relations)
        loss = alpha * (arc_loss + relation_loss) + beta * pronoun_loss
        if logits.pointer:
            leaves = leaves_of(logits)
            with torch.enable_grad():
                pointing = reference_loss(
                    leaves, scores.structure.map(torch.from_numpy), reference_targets(examples)
                )
                pointing = pointing * self.gamma / len(columns)
            if pointing.requires_grad:
                pointing.backward()
            own = gradients_of(leaves)
            gradients, loss = gradients._replace(pointer=own.pointer, edits=own.edits), loss + pointing.item()
        return loss, map_arrays(self.model.ops.asarray, gradients)

    def finish_update(self, sgd: Optimizer) -> None:
        """Apply the gradients, at `head_rate` times the rate above the encoder.

        sgd (Optimizer): The optimizer.
        """
        self.model.get_ref("encoder").finish_update(sgd)
        self.model.get_ref("network").finish_update(cast(Optimizer, partial(sgd, lr_scale=self.head_rate)))


def _find_labels(records: Iterable[Conversation]) -> dict[str, Any]:
    utterances = [each for record in records for each in record["utterances"]]
    pronouns = {slot["label"] for each in utterances for slot in each.get("dropped", ())}
    return {
        "pronouns": sorted(pronouns - {UNKNOWN_PRONOUN}),
        "relations": sorted({each.get("relation", ROOT) for each in utterances} - {ROOT}),
        "predicts_links": any("head" in each for each in utterances),
    }


@Language.factory(
    "disc_joint",
    requires=["doc._.utterances", "token.head", "token.dep"],
    assigns=[
        "doc._.dropped_pronouns",
        "doc._.discourse_arcs",
        "span._.discourse_head",
        "span._.discourse_relation",
    ],
    default_config={
        "model": Config().from_str(_DEFAULT_MODEL)["model"],
        "threshold": 0.3,
        "alpha": 1.0,
        "beta": 1.0,
        "gamma": 1.0,
        "pronoun_weights": {},
        "head_rate": 1.0,
        "scorer": {"@scorers": "spacy-disc.JointScorer.v1"},
    },
    default_score_weights={
        "dropped_f": 0.6,
        "dropped_p": None,
        "dropped_r": None,
        "dropped_position_f": 0.0,
        "dropped_per_type": None,
        "link_f": 0.2,
        "link_rel_f": 0.2,
        "link_rel_per_type": None,
        "antecedent_acc": 0.0,
        "standalone_f": 0.0,
    },
)
def make_joint(
    nlp: Language,
    name: str,
    model: Model,
    threshold: float,
    alpha: float,
    beta: float,
    gamma: float,
    pronoun_weights: dict[str, float],
    head_rate: float,
    scorer: Callable | None,
) -> JointPipe:
    """Create disc_joint, which sets each utterance's head, relation and dropped pronouns.

    It goes after a parser.

    nlp (Language): The pipeline.
    name (str): The component's name in it.
    model (Model): From Docs to a JointOutput. By default spacy-disc.Joint.v1 over a small BiGRU.
    threshold (float): The least probability at which a slot's likeliest pronoun is reported.
    alpha (float): The weight in the loss of the arcs and their relations.
    beta (float): The weight of the dropped pronouns.
    gamma (float): The weight of the pointer and the stand-alone head.
    pronoun_weights (dict[str, float]): What a slot counts in the loss, by its label or "none". Others count
        1. Predictions are corrected for them, so scores stay probabilities.
    head_rate (float): How many times the optimizer's rate the layers above the encoder learn at. New layers
        need a higher rate than a pretrained transformer bears.
    scorer (Callable | None): From Examples to a dict of scores.
    RETURNS (JointPipe): The component, without weights.
    """
    if not 0 <= threshold <= 1:
        raise ValueError(f"disc_joint's threshold is a probability, so it cannot be {threshold}")
    if any(weight <= 0 for weight in pronoun_weights.values()):
        raise ValueError("disc_joint's pronoun_weights must be above 0")
    if head_rate <= 0:
        raise ValueError("disc_joint's head_rate must be above 0")
    register_extensions()
    use_one_thread_in_workers()
    prepare_for_threads(nlp)  # its encoder may listen to a transformer among them
    return JointPipe(
        nlp.vocab,
        model,
        name,
        threshold=threshold,
        alpha=alpha,
        beta=beta,
        gamma=gamma,
        pronoun_weights=pronoun_weights,
        head_rate=head_rate,
        scorer=scorer,
    )
