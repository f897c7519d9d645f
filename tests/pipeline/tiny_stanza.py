"""Trains a real Stanza model that knows a few sentences by heart and nothing else.

`python -m tests.pipeline.tiny_stanza FOLDER` writes it there, for use as STANZA_RESOURCES_DIR.
"""

import hashlib
import json
import logging
import sys
import tempfile
from pathlib import Path

LANG = "zh-hans"

# CoNLL-U's ID, FORM, UPOS, XPOS, HEAD and DEPREL; model-labelled.
TREEBANK = """\
1 票 NOUN NN 2 nsubj
2 买 VERB VV 0 root
3 了 AUX AS 2 aux
4 吗 PART UH 2 discourse:sp
5 ？ PUNCT . 2 punct

1 买 VERB VV 0 root
2 了 AUX AS 1 aux
3 。 PUNCT . 1 punct

1 王 PROPN NNP 2 nmod
2 老师 NOUN NN 4 nsubj
3 也 ADV RB 4 advmod
4 去 VERB VV 0 root
5 吗 PART UH 4 discourse:sp
6 ？ PUNCT . 4 punct

1 她 PRON PRP 2 nsubj
2 说 VERB VV 0 root
3 不 ADV RB 4 advmod
4 去 VERB VV 2 ccomp
5 了 AUX AS 4 aux
6 。 PUNCT . 2 punct

1 我们 PRON PRP 3 nsubj
2 明天 NOUN NN 3 nmod:tmod
3 去 VERB VV 0 root
4 北京 PROPN NNP 3 obj
5 。 PUNCT . 3 punct

1 我 PRON PRP 2 nsubj
2 喜欢 VERB VV 0 root
3 北京 PROPN NNP 2 obj
"""
SENTENCES = [[line.split() for line in block.splitlines()] for block in TREEBANK.split("\n\n")]

_COMMON = f"--lang {LANG} --shorthand {LANG}_tiny --cpu --dropout 0"
_SMALL = (
    "--hidden_dim 32 --char_hidden_dim 16 --deep_biaff_hidden_dim 16 --composite_deep_biaff_hidden_dim 8 "
    "--word_emb_dim 8 --char_emb_dim 8 --tag_emb_dim 8 --transformed_dim 16 --num_layers 1 "
    "--word_dropout 0 --lr 0.02"
)


def write_model(folder: Path) -> Path:
    import torch
    from stanza.models import _training_logging  # noqa: F401  (sets the log level, once)
    from stanza.models.common.utils import set_random_seed

    logging.getLogger("stanza").setLevel(logging.CRITICAL)
    threads = torch.get_num_threads()
    torch.set_num_threads(1)  # the same weights on any number of cores
    set_random_seed(0)
    files = {name: folder / LANG / name / "tiny.pt" for name in ("tokenize", "pretrain", "pos", "depparse")}
    for file in files.values():
        file.parent.mkdir(parents=True, exist_ok=True)
    try:
        with tempfile.TemporaryDirectory() as scratch:
            _train_tokenizer(files["tokenize"], Path(scratch))
            _train_tagger_and_parser(files, _vectors(files["pretrain"], Path(scratch)))
    finally:
        torch.set_num_threads(threads)
    _write_index(folder, files)
    return folder


def _train_tokenizer(file, scratch):
    from stanza.models import tokenizer
    from stanza.models.tokenization.data import DataLoader
    from stanza.models.tokenization.trainer import Trainer

    # A character is labelled 1 at the end of a word, and 2 at the end of a sentence.
    texts = ["".join(row[1] for row in rows) for rows in SENTENCES]
    labels = ["".join("0" * (len(row[1]) - 1) + "1" for row in rows)[:-1] + "2" for rows in SENTENCES]
    inputs = {"txt": scratch / "text", "label": scratch / "labels"}
    inputs["txt"].write_text("".join(texts))
    inputs["label"].write_text("".join(labels))
    sizes = "--emb_dim 16 --hidden_dim 16 --max_seqlen 24 --batch_size 8 --lr0 0.02 --no_use_mwt"
    args = tokenizer.parse_args(f"{_COMMON} {sizes} --skip_newline".split())
    args.update(feat_funcs=["space_before", "numeric"], feat_dim=2, num_dict_feat=0)
    batches = DataLoader(args, input_files=inputs)
    args["vocab_size"] = len(batches.vocab)
    trainer = Trainer(args=args, vocab=batches.vocab, device="cpu")
    for _ in range(80):
        trainer.update(batches.next(unit_dropout=0.1))
        batches.shuffle()
    trainer.save(str(file))


def _vectors(file, scratch):
    """Like Stanza's own, this file holds a NumPy array, which PyTorch refuses to load by default."""
    import numpy
    from stanza.models.common.pretrain import Pretrain

    words = sorted({row[1] for rows in SENTENCES for row in rows})
    vectors = numpy.random.default_rng(0).normal(size=(len(words), 16))
    lines = [" ".join([word, *map(str, vector)]) for word, vector in zip(words, vectors, strict=True)]
    (scratch / "vectors").write_text("\n".join([f"{len(words)} 16", *lines]), encoding="utf-8")
    return Pretrain(str(file), str(scratch / "vectors"))


def _train_tagger_and_parser(files, vectors):
    from stanza.models import parser, tagger
    from stanza.utils.conll import CoNLL

    conllu = "\n\n".join(
        "\n".join(
            "\t".join([number, form, form, upos, xpos, "_", head, deprel, "_", "_"])
            for number, form, upos, xpos, head, deprel in rows
        )
        for rows in SENTENCES
    )
    treebank = CoNLL.conll2doc(input_str=conllu)
    for name, script in (("pos", tagger), ("depparse", parser)):
        args = script.parse_args(f"{_COMMON} {_SMALL}".split())
        batches = script.DataLoader(treebank, 100, args, vectors)
        trainer = script.Trainer(args=args, vocab=batches.vocab, pretrain=vectors, device="cpu")
        for _ in range(80):
            trainer.update(batches[0])
        trainer.save(str(files[name]))


def _write_index(folder, files):
    entries = {
        name: {"tiny": {"md5": hashlib.md5(file.read_bytes()).hexdigest()}} for name, file in files.items()
    }
    for name in ("pos", "depparse"):
        entries[name]["tiny"]["dependencies"] = [{"model": "pretrain", "package": "tiny"}]
    default = {"tokenize": "tiny", "pos": "tiny", "lemma": "identity", "depparse": "tiny"}
    language = {"lang_name": "Simplified_Chinese", "packages": {"default": default}, **entries}
    index = {LANG: language, "zh": {"alias": LANG}, "url": ""}
    (folder / "resources.json").write_text(json.dumps(index, indent=1))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    if Path(sys.argv[1], "resources.json").exists():
        sys.exit(f"{sys.argv[1]} holds Stanza models already: choose another folder")
    print(write_model(Path(sys.argv[1])))
