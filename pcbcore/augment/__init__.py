"""Augmented samples, kept as recipes and rendered on demand."""
