from types import SimpleNamespace

import numpy as np
import pytest
from typer.testing import CliRunner

from pcbcore import images
from pcbcore.cli.main import app
from pcbcore.datasets.synthetic.camera import PALETTES, photograph
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.datasets.synthetic.design import draw_design
from pcbcore.inference import Inspector


@pytest.fixture(scope="session")
def inspector():
    return Inspector.load()


@pytest.fixture(scope="session")
def photos():
    """Of one design: the reference, another good board, and a bad one with its defects; and another design."""
    rng = np.random.default_rng(5)
    design = draw_design(640, rng)
    bad, truth = add_defects(design, 7, rng)
    boards = {"reference": design, "good": design, "bad": bad, "other": draw_design(640, rng)}
    taken = {name: photograph(board, PALETTES[0], rng) for name, board in boards.items()}
    return SimpleNamespace(**taken, truth=truth, design=design)


@pytest.fixture
def line(photos, tmp_path):
    """A folder as a line leaves it, and the command to run on it."""
    folder, reference, out = tmp_path / "line", tmp_path / "good.png", tmp_path / "out"
    reference.write_bytes(images.encode(photos.reference, ".png"))

    def add(name, picture):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(picture if isinstance(picture, bytes) else images.encode(picture, ".jpg"))

    def run(*options):
        return CliRunner().invoke(
            app, ["inspect", str(folder), "--reference", str(reference), "--out", str(out), *options]
        )

    return SimpleNamespace(folder=folder, reference=reference, out=out, add=add, run=run)
