"""The figures of docs/resolver.md. Run each as `python -m benchmarks.resolution.NAME`."""
