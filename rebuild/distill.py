"""Make the fast pipeline's model from the accurate one: prune its encoder in stages, and teach it back.

The student learns the teacher's scores and inner states, on the corpus and on unlabelled conversations. Each
stage is saved, and a second run resumes after the last stage that finished.
"""

import argparse
import random
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import chain, cycle, islice
from pathlib import Path
from typing import Any

import numpy
import spacy
import torch
from spacy.language import Language
from spacy.tokens import Doc
from spacy.training import Example
from torch import Tensor, nn

import spacy_disc
from rebuild.imitation import divergence
from rebuild.pruning import layer_weights, prune
from rebuild.unlabelled import unlabelled_conversations
from spacy_disc.conversation.record import Conversation
from spacy_disc.layers.bert import AdaptedLinear
from spacy_disc.layers.cloze import ClozeNetwork
from spacy_disc.models.architecture import layout_of
from spacy_disc.models.cloze_batch import build_cloze_batch, word_pieces
from spacy_disc.models.loss import UNLABELLED, gold_columns, pronoun_targets, relation_targets
from spacy_disc.models.wrapping import module_of, set_module, to_tensor
from spacy_disc.training import augment
from spacy_disc.training.examples import parsed_docs, to_example
from spacy_disc.training.splits import read_corpus

BATCH_TOKENS = 600
STATISTICS_BATCHES = 20
MATCHED_LAYERS = (3, 7, -1)
LEARN_RATE = 2.5e-4
LINK_WEIGHT = 0.5
LABEL_WEIGHT = 0.5
LESSONS_AHEAD = 6


class Networks:
    """The two PyTorch modules of a pipeline's joint model, run without Thinc between them."""

    def __init__(self, nlp: Language) -> None:
        self.nlp = nlp
        component: Any = nlp.get_pipe("disc_joint")
        self.model, self.labels = component.model, component.cfg
        self.encoder_model = self.model.get_ref("encoder")
        self.encoder = module_of(self.encoder_model.layers[0])
        self.joint = module_of(self.model.get_ref("network"))

    def structure(self, docs: Sequence[Doc]) -> Any:
        return layout_of(self.model).structure(docs)

    def inputs(self, docs: Sequence[Doc]) -> tuple[Any, Any]:
        batch = build_cloze_batch(docs, self.encoder, self.encoder_model.attrs["reading"])
        return batch, self.structure(docs).map(to_tensor)

    def run(self, batch: Any, structure: Any) -> tuple[tuple[Tensor, ...], list[Tensor]]:
        """The logits, and the inner states that the student should match."""
        states: list[Tensor] = []
        hooks = [
            self.encoder.layers[depth].register_forward_hook(lambda _, __, output: states.append(output))
            for depth in MATCHED_LAYERS
        ]
        self.encoder.eval()
        tokens = self.encoder(batch)
        for hook in hooks:
            hook.remove()
        return self.joint.eval()(tokens, structure)[:3], [*states, tokens]


def merged_copy(teacher: Networks) -> Language:
    """The same pipeline with the adapters added into the base, and every weight its own."""
    config = teacher.nlp.config.copy()
    config["components"]["disc_joint"]["model"]["encoder"]["adapter_rank"] = 0
    nlp = spacy.util.load_model_from_config(config).from_bytes(teacher.nlp.to_bytes())
    state = dict([*teacher.encoder.named_parameters(), *teacher.encoder.named_buffers()])
    for name, module in teacher.encoder.named_modules():
        if isinstance(module, AdaptedLinear):
            state[f"{name}.weight"] = module.merged()
    model = Networks(nlp).encoder_model
    network = set_module(model.layers[0], ClozeNetwork, **{**teacher.encoder.settings, "rank": 0})
    network.use_low_precision()
    network.load_state_dict({name: state[name] for name in network.state_dict()})
    return nlp


def take_student(network: Any, student: Any) -> None:
    """Its layers and all else but the words, of which a finished student has only some."""
    network.layers, network.settings["shapes"] = student.layers, student.settings["shapes"]
    own = {"words": network.words, "slot_weights": network.slot_weights}
    network.load_state_dict(student.state_dict() | own)


def batches(nlp: Language, sets: Sequence[Sequence[Conversation]], seed: int) -> Iterator[list[Doc]]:
    """Conversations from each of `sets` in turn, without end."""
    chance = random.Random(seed)

    def varied(record: Conversation) -> Conversation:
        record = augment.without_speakers(record) if chance.random() < 0.1 else record
        return augment.without_punctuation(record) if chance.random() < 0.12 else record

    turns = zip(*(cycle(chance.sample(records, len(records))) for records in sets), strict=True)
    batch: list[Doc] = []
    for doc in parsed_docs(nlp, map(varied, chain.from_iterable(turns))):
        batch.append(doc)
        if sum(map(len, batch)) >= BATCH_TOKENS:
            yield batch
            batch = []


def sampled_loss(student: Networks, docs: Sequence[Doc]) -> Tensor:
    """Cross-entropy against labels drawn from the model itself: its squared gradient is the Fisher."""
    (pronouns, arcs, relations), _ = student.run(*student.inputs(docs))
    chosen = relations[torch.arange(len(arcs)), arcs.argmax(1)]
    losses = [
        nn.functional.cross_entropy(logits, logits.softmax(1).multinomial(1)[:, 0], reduction="sum")
        for logits in (pronouns, arcs, chosen)
    ]
    return losses[0] + LINK_WEIGHT * (losses[1] + losses[2])


def with_labels(logits: Sequence[Tensor], docs: Sequence[Doc], teacher: Networks) -> list[Tensor]:
    """The teacher's probabilities, moved towards the corpus's labels where there are any."""
    examples, labels = [Example(doc, doc) for doc in docs], teacher.labels
    pronouns, arcs, relations = (each.softmax(-1) for each in logits)
    columns = gold_columns(examples, teacher.structure(docs))
    gold_arcs = torch.arange(len(arcs)), torch.from_numpy(columns)
    relations[gold_arcs] = moved(
        relations[gold_arcs], relation_targets(examples, columns, labels["relations"])
    )
    return [moved(pronouns, pronoun_targets(examples, labels["pronouns"])), moved(arcs, columns), relations]


def moved(probabilities: Tensor, targets: numpy.ndarray) -> Tensor:
    classes = torch.from_numpy(targets)
    one_hot = nn.functional.one_hot(classes.clamp(min=0), probabilities.shape[1]).float()
    return probabilities.lerp(one_hot, LABEL_WEIGHT * (classes != UNLABELLED)[:, None])


def lessons(teacher: Networks, stream: Iterator[list[Doc]], count: int) -> Iterator[tuple[Any, Any]]:
    """Inputs with the teacher's outputs. A second thread prepares the next few while the student learns."""

    @torch.no_grad()
    def prepare() -> tuple[Any, Any]:
        inputs = teacher.inputs(docs := next(stream))
        logits, states = teacher.run(*inputs)
        return inputs, (with_labels(logits, docs, teacher), states)

    with ThreadPoolExecutor(1) as thread:
        coming = deque(thread.submit(prepare) for _ in range(min(LESSONS_AHEAD, count)))
        for given in range(count):
            if given + LESSONS_AHEAD < count:
                coming.append(thread.submit(prepare))
            yield coming.popleft().result()


def teaching_loss(student: Networks, inputs: Any, taught: Any) -> Tensor:
    wanted, wanted_states = taught
    logits, states = student.run(*inputs)
    pronouns, arcs, relations = map(divergence, logits, wanted)
    links = arcs.sum() + (relations * wanted[1]).sum()
    matching = [
        nn.functional.mse_loss(a.float(), b.float()) for a, b in zip(states, wanted_states, strict=True)
    ]
    return (pronouns.sum() + LINK_WEIGHT * links) / len(arcs) + torch.stack(matching).sum()


def teach(student: Networks, teacher: Networks, stream: Iterator[list[Doc]], steps: int) -> None:
    student.encoder.words.requires_grad_(False)  # most rows would never be seen, and all cost time
    parameters = [
        p for module in (student.encoder, student.joint) for p in module.parameters() if p.requires_grad
    ]
    optimizer = torch.optim.AdamW(parameters, LEARN_RATE, betas=(0.9, 0.98), fused=True)
    rate = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda step: min((step + 1) / 20, 1 - step / steps))
    recent = 0.0
    for step, lesson in enumerate(lessons(teacher, stream, steps), 1):
        loss = teaching_loss(student, *lesson)
        loss.backward()
        nn.utils.clip_grad_norm_(parameters, 1.0)
        optimizer.step()
        optimizer.zero_grad()
        rate.step()
        recent += loss.item()
        if step % 50 == 0:
            print(f"step {step}: loss {recent / 50:.3f}", flush=True)
            recent = 0.0


def trim_vocabulary(network: Any, records: Sequence[Conversation], nlp: Language) -> None:
    """Keep the pieces that the conversations use twice, all of ASCII, and the 3,755 commonest characters."""
    words = Counter(
        token.text
        for record in records
        for each in record["utterances"]
        for token in nlp.make_doc(each["text"].lower())
    )
    used: Counter[int] = Counter()
    for word, count in words.items():
        used.update(dict.fromkeys(word_pieces(word, network.piece_ids), count))
    common = {
        bytes([row, cell]).decode("gb2312", "ignore")
        for row in range(0xB0, 0xD8)
        for cell in range(0xA1, 0xFF)
    }
    always = {"[UNK]", "[CLS]", "[SEP]", "[MASK]", *common}
    kept = {
        piece: number
        for piece, number in network.piece_ids.items()
        if used[number] > 1 or piece in always or (piece.isascii() and len(piece.removeprefix("##")) == 1)
    }
    network.words = nn.Parameter(network.words.data[list(kept.values())])
    network.settings["vocabulary"] = list(kept)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument(
        "--stages", nargs="+", required=True, metavar="MILLIONS:STEPS", help="weights to keep"
    )
    parser.add_argument("--dev", type=Path, default=Path("assets/hard"))
    parser.add_argument("--layers", type=int, help="keep only so many, from the last stage on")
    parser.add_argument("--student", help="start from this pipeline, not from a copy of the teacher")
    args = parser.parse_args()
    torch.manual_seed(0)
    teacher = Networks(spacy.load(args.teacher))
    sets = [list(read_corpus(args.corpus, "train")), unlabelled_conversations(args.corpus, balanced=True)]
    dev = [to_example(doc) for doc in parsed_docs(teacher.nlp, read_corpus(args.dev, "dev"))]

    nlp = merged_copy(teacher)
    if args.student:
        student, earlier = Networks(nlp), Networks(spacy_disc.load(args.student))
        take_student(student.encoder, earlier.encoder)
        student.joint.load_state_dict(earlier.joint.state_dict())
    for number, stage in enumerate(args.stages):
        folder = args.output / f"stage-{number}"
        if (folder / "meta.json").exists():
            nlp = spacy.load(folder)
            continue
        millions, steps = stage.split(":")
        student = Networks(nlp)
        stream = batches(teacher.nlp, sets, number)
        if layer_weights(student.encoder) > 1.05 * (budget := int(float(millions) * 1e6)):
            losses = [partial(sampled_loss, student, docs) for docs in islice(stream, STATISTICS_BATCHES)]
            prune(student.encoder, losses, budget)
        if number == len(args.stages) - 1:  # pruning leaves little in the top layers, but each costs time
            student.encoder.layers = student.encoder.layers[: args.layers]
            student.encoder.settings["shapes"] = student.encoder.settings["shapes"][: args.layers]
        student.joint.zero_grad()
        print(f"{layer_weights(student.encoder):,} weights: {student.encoder.settings['shapes']}", flush=True)
        teach(student, teacher, stream, int(steps))
        scores = nlp.evaluate(dev)
        print({name: round(scores[name], 3) for name in ("dropped_f", "link_f", "link_rel_f")}, flush=True)
        args.output.mkdir(parents=True, exist_ok=True)
        nlp.to_disk(folder.with_suffix(".partial"))
        folder.with_suffix(".partial").rename(folder)
    trim_vocabulary(Networks(nlp).encoder, list(chain(*sets)), nlp)
    nlp.to_disk(args.output / "model")


if __name__ == "__main__":
    main()
