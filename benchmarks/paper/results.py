"""A table's figures, scored from the kept predictions."""

import statistics
from typing import Any

import srsly

from benchmarks.baselines import TrivialRules
from benchmarks.paper.data import OUR_SETS, records
from benchmarks.paper.experiments import TABLES, Run
from benchmarks.paper.scoring import kept_path, merit, scores, without_text


def _summary(run: Run) -> dict[str, Any] | None:
    paths = {seed: kept_path(run, seed) for seed in run.seeds}
    kept: dict[int, Any] = {seed: srsly.read_gzip_json(path) for seed, path in paths.items() if path.exists()}
    if not kept:
        return None
    dev, test = (
        [scores(each[split], run.data, split) for each in kept.values()] for split in ("dev", "test")
    )
    config = {"file": f"configs/{run.config}", "overrides": dict(run.overrides)} if run.config else {}
    if run.start:
        config["start"] = f"{run.start.data}/{run.start.name}" if isinstance(run.start, Run) else run.start
    return {
        "config": {"name": run.name, **config},
        "seeds": list(kept),
        **{key: "; ".join(sorted({each[key] for each in kept.values()})) for key in ("commit", "hardware")},
        "minutes": statistics.mean(each["minutes"] for each in kept.values()),
        "dev": _across_seeds(dev, statistics.mean),
        "test": _across_seeds(test, statistics.mean),
        "deviation": _across_seeds(test, statistics.stdev) if len(test) > 1 else None,
    }


def _across_seeds(found: list[dict[str, float]], combine: Any) -> dict[str, float]:
    return {name: combine(each[name] for each in found) for name in found[0]}


def table_results(table: str) -> dict[str, Any] | None:
    """The test figures at the top are those of our config that is best on dev."""
    runs = {run.name: summary for run in TABLES[table] if (summary := _summary(run))}
    ours = [summary for summary in runs.values() if "file" in summary["config"]]
    if not ours:
        return None
    data = TABLES[table][0].data
    trivial = TrivialRules(records(data, "train"))(records(data, "test"))
    chosen = max(ours, key=lambda summary: merit(summary["dev"]))
    top = chosen["test"] | {key: chosen[key] for key in ("config", "seeds", "commit", "hardware")}
    return {
        **({} if data in OUR_SETS else top),
        "rule": scores(without_text(trivial), data, "test"),
        "runs": runs,
    }
