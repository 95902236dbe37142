"""Writing a model for other runtimes, and checking what was written."""
