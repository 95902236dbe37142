"""Scores, thresholds, intervals and timing."""
