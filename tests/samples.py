"""Small labelled conversations, and pipelines that train on them in seconds."""

import json

import spacy
import torch
from safetensors.torch import save_file
from thinc.api import Adam, fix_random_seed
from transformers import BertConfig, BertModel, BertTokenizerFast

from spacy_disc.formats.notation import read_notation
from spacy_disc.training.examples import parsed_docs, to_example

NOTATION = """\
# id: trip
林晓: 周六的火车票<你>买了吗？ | 0 root
陈默: <我>买了，<它=火车票>是早上那班。 | 1 answer
林晓: 王老师也去吗？ | 2 question
陈默: {她=王老师}说<她=王老师>不去了。 | 3 answer
林晓: <previous_utterance>太可惜了。 | 4 feedback
陈默: <你>记得带身份证，<pleonastic>要下雨了。 | 2 directive
林晓: 好。 | 6 agreement

# id: office
邵磊: 丽姐来了吗 | 0 root
小蒲: 谁拿了我的杯子 | 0 root
闻佳: <她=丽姐>来了 | 1 answer
闻佳: 我去找<她=丽姐> | 3 expansion

# id: short
: <你>吃饭了吗 | 0 root
: <我>吃了 | 1 answer
"""
RECORDS = list(read_notation(NOTATION.split("\n"), "samples"))
ALL_HEADS = {"pointer": True, "standalone": True, "link_reader": True}
SEGMENTER = {"nlp": {"tokenizer": {"@tokenizers": "spacy-disc.Segmenter.v1"}}}


def save_tiny_bert(folder):
    """A BERT with random weights, in the files that the hub would give."""
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(NOTATION) - set(" \n"))]
    config = BertConfig(
        vocab_size=len(pieces),
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=64,
        max_position_embeddings=256,
        initializer_range=0.2,
        hidden_dropout_prob=0.0,
        attention_probs_dropout_prob=0.0,
    )
    torch.manual_seed(0)
    BertTokenizerFast(
        vocab={piece: i for i, piece in enumerate(pieces)}, model_max_length=256
    ).save_pretrained(folder)
    save_file(BertModel(config).state_dict(), folder / "model.safetensors", {"format": "pt"})
    (folder / "config.json").write_text(json.dumps(config.to_dict()))
    (folder / "vocab.txt").write_text("\n".join(pieces) + "\n", "utf8")
    return folder


def encoder_config(kind, bert_folder=None):
    if kind == "bigru":
        embed = {"@architectures": "spacy.MultiHashEmbed.v2", "width": 16, "attrs": ["NORM"], "rows": [200]}
        embed["include_static_vectors"] = False
        return {"@architectures": "spacy-disc.BiGRUEncoder.v1", "width": 32, "embed": embed}
    if kind == "transformer":
        return {
            "@architectures": "spacy-transformers.Tok2VecTransformer.v3",
            "name": str(bert_folder),
            "tokenizer_config": {"use_fast": True},
            "get_spans": {"@span_getters": "spacy-disc.UtteranceBlocks.v1", "size": 4, "overlap": 1},
            "pooling": {"@layers": "reduce_mean.v1"},
        }
    return {
        "@architectures": "spacy-disc.ClozeEncoder.v1",
        "name": str(bert_folder),
        "adapter_rank": 4 if kind == "adapters" else 0,
        "width": 32,
        "block_size": 4,
        "block_overlap": 1,
        "mask_above": 0.2,
        "cpu_precision": "float32",
    }


def initialized(encoder, records=RECORDS, joint=None, **model):
    """A pipeline with random weights, and its training examples."""
    fix_random_seed(0)
    nlp = spacy.blank("zh", config=SEGMENTER)
    nlp.add_pipe("disc_utterances")
    nlp.add_pipe("disc_parser", name="parser")
    sizes = {"width": 32, "arc_width": 32, "relation_width": 16}
    model = {"@architectures": "spacy-disc.Joint.v1", "encoder": encoder, **sizes, **model}
    nlp.add_pipe("disc_joint", config={"model": model, **(joint or {})})
    nlp.add_pipe("disc_inserter")
    examples = [to_example(doc) for doc in parsed_docs(nlp, records)]
    nlp.initialize(lambda: examples)
    return nlp, examples


def train(nlp, examples, steps):
    optimizer = Adam(0.008)
    for _ in range(steps):
        nlp.update(examples, sgd=optimizer)
    return nlp


def randomise(module, scale=0.3):
    """Several layers start at zero, which would hide their faults."""
    generator = torch.Generator().manual_seed(1)
    for parameter in module.parameters():
        parameter.data = scale * torch.randn(parameter.shape, generator=generator, dtype=parameter.dtype)
    return module


def split_scores(record):
    """The record without its scores, and the scores apart, to be compared within a tolerance."""
    scores = []

    def strip(value):
        if isinstance(value, list):
            return [strip(item) for item in value]
        if not isinstance(value, dict):
            return value
        scores.extend(value[key] for key in ("score", "head_score") if key in value)
        return {key: strip(item) for key, item in value.items() if key not in ("score", "head_score")}

    return strip(record), scores
