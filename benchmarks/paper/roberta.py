"""RoBERTa's weights under BERT's names, so that the cloze encoder can read them. The two networks are alike.

Text is then split by WordPiece's greedy match over RoBERTa's pieces, and not by its own merges.
"""

import string
from collections.abc import Mapping
from pathlib import Path

import safetensors.torch
import srsly
from huggingface_hub import snapshot_download

FOLDER = Path("training/paper/roberta-base")
_SPECIAL = {"<s>": "[CLS]", "</s>": "[SEP]", "<unk>": "[UNK]", "<mask>": "[MASK]"}
_SPACE = "Ġ"
_FIRST_POSITION = 2


def _word_piece(piece: str) -> str:
    if piece in _SPECIAL:
        return _SPECIAL[piece]
    bare = piece.removeprefix(_SPACE)
    opens_word = bare != piece
    if bare and bare in string.punctuation:  # a token to spaCy, but usually written with no space before it
        opens_word = not opens_word
    return bare if opens_word else "##" + bare


def word_piece_vocabulary(ids: Mapping[str, int]) -> list[str]:
    return [_word_piece(piece) for piece in sorted(ids, key=ids.__getitem__)]


def write_as_bert(source: Path, target: Path) -> None:
    saved = safetensors.torch.load_file(source / "model.safetensors")
    weights = {key.removeprefix("roberta."): each for key, each in saved.items() if "lm_head" not in key}
    positions, turns = "embeddings.position_embeddings.weight", "embeddings.token_type_embeddings.weight"
    weights[positions] = weights[positions][_FIRST_POSITION:].clone()
    weights[turns] = weights[turns].repeat(2, 1)
    changed = {"model_type": "bert", "max_position_embeddings": len(weights[positions])}
    config, ids = (dict(srsly.read_json(source / name)) for name in ("config.json", "vocab.json"))  # type: ignore[arg-type]
    partial = target.with_suffix(".partial")
    partial.mkdir(parents=True, exist_ok=True)
    safetensors.torch.save_file(weights, partial / "model.safetensors")
    srsly.write_json(partial / "config.json", config | changed)
    (partial / "vocab.txt").write_text("\n".join(word_piece_vocabulary(ids)) + "\n", "utf8")
    partial.rename(target)


def fetch() -> None:
    if not FOLDER.exists():
        files = ["config.json", "vocab.json", "model.safetensors"]
        write_as_bert(Path(snapshot_download("FacebookAI/roberta-base", allow_patterns=files)), FOLDER)
