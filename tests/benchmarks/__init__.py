"""The speed of a fit beside scikit-learn's. Run it with `python -m tests.benchmarks [NAME]...`."""
