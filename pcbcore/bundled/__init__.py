"""The model that comes with the package. README.md here is its card."""

from pathlib import Path

WEIGHTS = Path(__file__).with_name("loupe-ref.safetensors")
GRAPH = WEIGHTS.with_suffix(".xml")
