"""Score the kept predictions again, and write the result files, the figure and docs/benchmarks.md."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2

from benchmarks.paper.baselines import discourse, pronouns
from benchmarks.paper.experiments import TABLES
from benchmarks.paper.figure import draw
from benchmarks.paper.results import table_results
from benchmarks.paper.scoring import RESULTS
from benchmarks.quality import write_results

PAGE = Path("docs/benchmarks.md")
_COLUMNS = {
    "dropped_p": "Pronoun P",
    "dropped_r": "Pronoun R",
    "dropped_f": "Pronoun F",
    "link_f": "Link F",
    "link_rel_f": "Link and relation F",
}
# The figures in the summary, each with the paper's own where it has one.
_HEADLINES: dict[str, dict[str, float | None]] = {
    "STAC": {"link_f": 74.1, "link_rel_f": 57.0},
    "Molweni": {"link_f": None, "link_rel_f": None},
    "MODDP": {"link_f": None, "link_rel_f": None},
    "Zhidao": {"dropped_f": 48.2},
}


def _stored(table: str) -> Any:
    path = RESULTS / f"{table}.json"
    return json.loads(path.read_text("utf8")) if path.exists() else {"runs": {}}


def _cell(run: Any, score: str) -> str:
    weight = "beta" if score.startswith("dropped") else "alpha"
    untrained = run["config"].get("overrides", {}).get(f"components.disc_joint.{weight}") == 0
    if untrained or score not in run["test"]:
        return ""
    return f"{100 * run['test'][score]:.1f}" + (
        f" ± {100 * run['deviation'][score]:.1f}" if run["deviation"] else ""
    )


def _markdown(rows: Sequence[Sequence[str]]) -> str:
    header, *body = rows
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *body))


def _table(table: str, *scores: str) -> str:
    """The column for dev has the last of `scores`."""
    results = _stored(table)
    rows: list[Sequence[str]] = [["", *map(_COLUMNS.__getitem__, scores), "On dev", "Seeds", "Minutes"]]
    if rule := results.get("rule"):
        rows.append(["Trivial rule", *(f"{100 * rule[score]:.1f}" for score in scores), "", "", ""])
    for run in TABLES[table]:
        if (found := results["runs"].get(run.name)) is None:
            rows.append([run.title, "Not run", *[""] * (len(scores) + 2)])
            continue
        title = f"**{run.title}**" if results.get("config", {}).get("name") == run.name else run.title
        dev = _cell({**found, "test": found["dev"], "deviation": None}, scores[-1])
        cells = [_cell(found, score) for score in scores]
        rows.append([title, *cells, dev, str(len(found["seeds"])), f"{max(found['minutes'], 1):.0f}"])
    return _markdown(rows)


def _summary() -> str:
    rows = [["Set", "Figure", "Trivial rule", "Ours", "The paper"]]
    for title, published in _HEADLINES.items():
        results = _stored(title.lower())
        for score, figure in published.items() if results["runs"] else ():
            rule, ours = (f"{100 * each[score]:.1f}" for each in (results["rule"], results))
            rows.append([title, _COLUMNS[score], rule, ours, str(figure or "")])
    return _markdown(rows)


def page() -> str:
    """From the result files alone."""
    source = Path(__file__).with_name("page.md.jinja").read_text("utf8")
    titles = {run.name: run.title for runs in TABLES.values() for run in runs if not run.config}
    template = jinja2.Template(
        source, undefined=jinja2.StrictUndefined, keep_trailing_newline=True, trim_blocks=True
    )
    return template.render(
        table=_table,
        summary=_summary,
        stored=_stored,
        differences={
            titles[name]: text for name, text in (discourse.DIFFERENCES | pronouns.DIFFERENCES).items()
        },
    )


def main() -> None:
    for table in TABLES:
        if results := table_results(table):
            write_results(results, RESULTS / f"{table}.json")
    if runs := _stored("ablation")["runs"]:
        draw(runs, PAGE.parent / "images/interaction.png")
    PAGE.write_text(page(), "utf8")


if __name__ == "__main__":
    main()
