"""Training, evaluation and benchmarks. Run each as `python -m scripts.NAME`."""
