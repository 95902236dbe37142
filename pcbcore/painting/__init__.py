"""Defects painted onto pictures of real boards, to train on."""
