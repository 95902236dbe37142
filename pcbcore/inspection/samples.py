"""Generated photos of one design, to try inspection on. No model trains on this design."""

from pathlib import Path

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array
from pcbcore.datasets.synthetic.camera import PALETTES, photograph
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.datasets.synthetic.design import draw_design
from pcbcore.errors import PcbError
from pcbcore.files import staged
from pcbcore.geometry import rotation, scaling, translation

SEED, SIZE_PX, BORDER_PX = 20270, 640, 64
BENCH = (70, 72, 76)
DEFECTS = (3, 0, 0, 2, 0, 5, 0, 0)  # on each board
RECURRING = 3  # the board whose defects the last one has too, as from a flaw in the artwork


def write_samples(folder: Path) -> None:
    """`good.jpg`, and `boards/` with a photo of each board."""
    if folder.exists() and any(folder.iterdir()):
        raise PcbError(f"{folder} is not empty; choose another folder")
    rng = np.random.default_rng(SEED)
    design = draw_design(SIZE_PX, rng)
    boards = [add_defects(design, count, rng)[0] for count in DEFECTS]
    names = ["good.jpg", *(f"boards/board-{number + 1}.jpg" for number in range(len(boards) + 1))]
    with staged(folder) as draft:
        (draft / "boards").mkdir(parents=True)
        for name, board in zip(names, [design, *boards, boards[RECURRING]], strict=True):
            (draft / name).write_bytes(images.encode(on_a_bench(photograph(board, PALETTES[0], rng), rng), ".jpg"))


def on_a_bench(photo: Array, rng: np.random.Generator) -> Array:
    """Laid down by hand: a little turned and shifted."""
    middle, zoom = len(photo) / 2, rng.uniform(0.98, 1.02)
    place = translation(*(middle + BORDER_PX + rng.uniform(-15, 15, 2)))
    pose = place @ rotation(rng.uniform(-3, 3)) @ scaling(zoom, zoom) @ translation(-middle, -middle)
    return cv2.warpAffine(photo, pose[:2], (len(photo) + 2 * BORDER_PX,) * 2, borderValue=BENCH)
