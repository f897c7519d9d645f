"""Train configs/cpu.cfg on a quarter, a half and all of the corpus, and score each on test."""

from pathlib import Path

from spacy.cli.train import train

from benchmarks.quality import CORPUS, headline, paired, predictor, write_results
from spacy_disc.training.splits import read_corpus

SHARES = (0.25, 0.5, 1.0)


def main() -> None:
    results = {}
    for share in SHARES:
        folder = Path(f"training/learning-curve/{share}")
        if not (folder / "finished").exists():
            train("configs/cpu.cfg", folder, overrides={"corpora.train.share": share})
            (folder / "finished").touch()
        predict = predictor(str(folder / "model-best"))
        results[str(share)] = {
            part: headline(paired(predict, list(read_corpus(CORPUS / part, "test"))))
            for part in ("real", "written")
        }
    write_results(results, Path("benchmarks/results/learning_curve.json"))


if __name__ == "__main__":
    main()
