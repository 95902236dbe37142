"""Checking a published study without training it again."""
