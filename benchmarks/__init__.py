"""Run each from the repository's root, with the test environment: python -m benchmarks.odds"""
