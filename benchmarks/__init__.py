"""Times mnnrt and its peers on standard models. Run `python -m benchmarks --help`."""
