"""Holds infra/ up to the real tools. Run as `python -m benchmarks.cluster`."""
