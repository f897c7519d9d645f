"""Speed and memory. `python -m benchmarks.speed` runs every part, and docs/scaling.md has the figures."""
