"""Speed and strength. Each module runs by `python -m benchmarks.NAME`; see docs/benchmarks.md."""
