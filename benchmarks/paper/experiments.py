"""Every run, by the table that it belongs to."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from benchmarks.paper import roberta
from rebuild.add_heads import WIDTH as BUNDLED_WIDTH
from spacy_disc.layers.pair_features import PAIR_FEATURES

_JOINT = "components.disc_joint."
_MODEL = _JOINT + "model."
_STEPS = "training.optimizer.learn_rate.total_steps"
_RATE = "training.optimizer.learn_rate.initial_rate"
_EVERY = "training.eval_frequency"
_WARMUP = "training.optimizer.learn_rate.warmup_steps"
_BATCH = "training.batcher.size"
_AS_IT_IS = {"corpora.train.copies": 1, "corpora.train.no_speakers": 0, "corpora.train.no_punctuation": 0}
THREE_SEEDS = (0, 1, 2)


@dataclass(frozen=True)
class Run:
    name: str
    title: str
    data: str
    config: str | None = None  # in configs/; without one, `name` is that of a baseline
    overrides: Mapping[str, Any] = field(default_factory=dict)
    seeds: tuple[int, ...] = (0,)
    start: "Run | str | None" = None  # a run or a bundled pipeline, whose labels only finetune.cfg keeps
    gold_arcs: bool = False
    cross_validated: bool = False  # trains on dev, so its dev figure is from Zhidao's folds
    freeze_at: int | None = None  # the step from which the arc and relation scorers stay as they are

    def varied(
        self, name: str = "", title: str = "", overrides: Mapping[str, Any] | None = None, **fields: Any
    ) -> "Run":
        merged = {**self.overrides, **(overrides or {})}
        return replace(self, name=name or self.name, title=title or self.title, overrides=merged, **fields)


def _paper_bigru(data: str, epochs: int = 30) -> Run:
    """Without the departures that make configs/paper_bigru.cfg learn."""
    title = "BiGRU, with the settings in the paper's text" + (f", {epochs} epochs" if epochs < 30 else "")
    overrides = {
        "training.optimizer.learn_rate": 0.005,
        "training.dropout": 0.5,
        "training.max_steps": 0,
        "training.max_epochs": epochs,
        _BATCH: 3000,
        _EVERY: 50,
        _MODEL + "encoder.embed": {"@architectures": "spacy-disc.VectorEmbed.v1"},
        _MODEL + "pair_features": [],
        _JOINT + "pronoun_weights": {},
    }
    return Run("paper-bigru", title, data, "paper_bigru.cfg", overrides)


def _as_shipped(data: str, overrides: Mapping[str, Any] | None = None) -> Run:
    return Run("paper-shipped", "`paper_bigru.cfg`, as shipped", data, "paper_bigru.cfg", overrides or {})


def _with_features(run: Run) -> Run:
    settings = {"pair_features": list(PAIR_FEATURES), "residual": True, "window_before": 15, "width": 256}
    overrides = {_MODEL + key: value for key, value in {**settings, "encoder.width": 256}.items()}
    overrides |= {
        "training.optimizer.learn_rate": 0.002,
        "training.dropout": 0.3,
        _BATCH: 1500,
    }
    return run.varied("bigru-features", "BiGRU with pair features, residuals and a window of 15", overrides)


def _adapted(name: str, title: str, steps: int, rate: float, **fields: Any) -> Run:
    overrides = {"paths.base": "zh_accurate", _STEPS: steps, _RATE: rate, _EVERY: steps, _BATCH: 450}
    return Run(
        name,
        title,
        "zhidao",
        "finetune.cfg",
        overrides | {_WARMUP: 5} | _AS_IT_IS,
        cross_validated=rate > 0,
        **fields,
    )


def _baselines(data: str, titles: Mapping[str, str]) -> list[Run]:
    return [Run(name, title, data) for name, title in titles.items()]


_BERT = "BERT with adapters, over blocks"
_READER = {_MODEL + "link_reader": True}
_MOLWENI_BERT = Run("bert", _BERT, "molweni", "discourse_bert.cfg", {_STEPS: 1500, _EVERY: 250})
_MOLWENI_BRIEFLY = _MOLWENI_BERT.varied("bert-briefly", overrides={_STEPS: 500, _EVERY: 125})
_MOLWENI_READER = _MOLWENI_BERT.varied("bert-reader", "The same, with the link reader", _READER)
_MOLWENI_LONGER = _MOLWENI_READER.varied(
    "bert-reader-longer",
    "The same, for 2,500 more steps",
    {_STEPS: 2500, _RATE: 0.0005, _EVERY: 500},
    start=_MOLWENI_READER,
    seeds=(1,),  # another order of dialogues: the first stage has seen less than an epoch
)
_ROBERTA = {_MODEL + "encoder.name": str(roberta.FOLDER)}
_MOLWENI_PAPER = _paper_bigru("molweni", epochs=4).varied(overrides={_EVERY: 250})
_MODDP_BERT = Run(
    "bert",
    "BERT with adapters, from the weights of `zh_accurate`",
    "moddp",
    "zh_accurate.cfg",
    {_STEPS: 600, _WARMUP: 40, _EVERY: 150, **_AS_IT_IS}
    | {_MODEL + "encoder.mask_above": 1.0, _MODEL + "encoder.width": BUNDLED_WIDTH},
    start="zh_accurate",
)
_MZPRT_OTHERS = _adapted("adapted", "", 100, 0.0003).varied(data="mzprt-others")
_STAC_BERT = Run("bert", _BERT, "stac", "discourse_bert.cfg")
_GENTLE = {_STEPS: 600, _RATE: 0.0004, _EVERY: 75, "training.dropout": 0.3}
_STAC_BASELINES = {
    "mst": "MST",
    "ilp": "ILP",
    "deep-mst": "Deep+MST",
    "deep-ilp": "Deep+ILP",
    "deep-greedy": "Deep+Greedy",
    "deep-sequential": "Deep Sequential",
}
_PRONOUN_BASELINES = {
    "mepr": "MEPR",
    "nrm": "NRM",
    "ndpr": "NDPR",
    "xlmr-ndpr": "XLM-R-NDPR",
    "transformer-gcrf": "Transformer-GCRF",
}

JOINT = Run(
    "joint",
    "The joint model",
    "ours",
    "cpu.cfg",
    {_STEPS: 1000, "corpora.train.traditional": 0, **_AS_IT_IS},
    THREE_SEEDS,
)
JOINT_RATIO = 0.5  # its α/β
ABLATIONS = [
    JOINT.varied("no-syngcn", "Without SynGCN", {_MODEL + "syntax_layers": 0}),
    JOINT.varied("no-relgcn", "Without RelGCN", {_MODEL + "discourse_layers": 0}),
    JOINT.varied("no-pronoun-loss", "Without the pronoun loss", {_JOINT + "beta": 0}),
    JOINT.varied("no-link-loss", "Without the link loss", {_JOINT + "alpha": 0}),
    JOINT.varied("gold-arcs", "With gold arcs", gold_arcs=True),
]
FROZEN = [JOINT.varied(f"frozen-{at}", f"Frozen after step {at}", freeze_at=at) for at in (20, 100, 400)]
RATIOS = {
    ratio: JOINT.varied(f"ratio-{ratio}", f"α/β = {ratio}", {_JOINT + "alpha": ratio})
    for ratio in (0.25, 0.75, 1.0, 1.25)
}

_OURS_PAPER = _paper_bigru("ours", epochs=5).varied(overrides={_EVERY: 250})
# At the paper's rate of 0.005, dev F stays near zero.
_OURS_PAPER_GENTLE = _OURS_PAPER.varied(
    "paper-bigru-gentle", "The same, at a fifth of the rate", {"training.optimizer.learn_rate": 0.001}
)
# All that two cores allow: a fortieth of the words that it would read.
_OURS_XLMR = Run(
    "paper-xlmr",
    "`paper_xlmr.cfg`, for 1,000 small steps",
    "ours",
    "paper_xlmr.cfg",
    {_STEPS: 1000, _WARMUP: 50, _EVERY: 500, _BATCH: 300},
)
_XLMR = {_MODEL + "encoder.embed": {"@architectures": "benchmarks.FrozenXlmr.v1"}, _RATE: 0.002}
_TAGGER = {"syntax_layers": 0, "discourse_layers": 0, "fusion": False, "referent_attention": False}
_BIGRU = _OURS_PAPER_GENTLE.varied(
    "bigru", "BiGRU", {_JOINT + "alpha": 0, **{_MODEL + key: value for key, value in _TAGGER.items()}}
)

TABLES: dict[str, list[Run]] = {
    "stac": [
        *_baselines("stac", _STAC_BASELINES),
        _paper_bigru("stac"),
        _as_shipped("stac", {_STEPS: 1200, _EVERY: 100}),
        _with_features(_paper_bigru("stac")),
        _STAC_BERT,
        _STAC_BERT.varied("bert-gentle", "The same, with more dropout and a lower rate", _GENTLE),
        _STAC_BERT.varied(
            "bert-molweni", "The same, after 500 steps on Molweni", _GENTLE, start=_MOLWENI_BRIEFLY
        ),
        _STAC_BERT.varied("bert-reader", "BERT with adapters and the link reader", _GENTLE | _READER),
        _STAC_BERT.varied(
            "roberta", "RoBERTa with adapters, over blocks", _ROBERTA | {_RATE: 0.0004, _EVERY: 75}
        ),
    ],
    "ablation": [JOINT, *ABLATIONS, *FROZEN, *RATIOS.values()],
    "ablation-hard": [
        run.varied(data="hard") for run in (JOINT, *ABLATIONS) if run is JOINT or run.name.endswith("-loss")
    ],
    "zhidao": [
        _adapted("paper-shipped", "`paper_bigru.cfg`, adapted", 60, 0.0003, start=_as_shipped("ours")),
        _adapted("unadapted", "`zh_accurate`, with its threshold alone chosen", 1, 0.0),
        _adapted("adapted", "`zh_accurate`, adapted", 40, 0.0003),
        _adapted(
            "adapted-twice", "The same, after mZPRT's subtitles and fiction", 40, 0.0003, start=_MZPRT_OTHERS
        ),
    ],
    "moddp": [
        _paper_bigru("moddp", epochs=15),
        _with_features(_paper_bigru("moddp", epochs=15)),
        _MODDP_BERT,
        _MODDP_BERT.varied("bert-reader", "The same, with the link reader", _READER),
    ],
    "pronouns": [
        *_baselines("ours", _PRONOUN_BASELINES),
        _BIGRU,
        _OURS_PAPER,
        _OURS_PAPER_GENTLE,
        _as_shipped("ours"),
        _OURS_XLMR,
        JOINT.varied(title="Ours, with a small BiGRU"),
        JOINT.varied("joint-xlmr", "Ours, over the same frozen XLM-R", _XLMR, seeds=(0,)),
    ],
    "molweni": [
        _MOLWENI_PAPER,
        _with_features(_MOLWENI_PAPER),
        _MOLWENI_BERT,
        _MOLWENI_READER,
        _MOLWENI_LONGER,
    ],
}
