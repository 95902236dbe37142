"""One thin script a pipeline stage, run as `python -m stages.<name>`."""
