"""Inspecting real boards: from photos to verdicts, and a page for the operator."""
