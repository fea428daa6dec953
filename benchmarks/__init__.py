"""Long measurements. Each runs as `python -m benchmarks.NAME` and ends with a JSON line."""
