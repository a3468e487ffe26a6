"""The rows of `tools.benchmark`."""
