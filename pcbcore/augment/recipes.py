"""The papers' data recipes: VR-YOLO's DSE and viewpoint sets, and CGN's crops."""

from collections.abc import Iterator
from itertools import pairwise, product

import numpy as np

from pcbcore.augment.samples import Sample, generator, split_by_window
from pcbcore.boxes import Array, transform
from pcbcore.datasets.store import Dataset, Record
from pcbcore.geometry import on_grown_canvas, rotation, shear, translation
from pcbcore.settings.data import Augment, CropRecipe, SceneRecipe, Shift, Viewing

CROP_TRIES = 20


def expand(dataset: Dataset, settings: Viewing, augment: Augment) -> Iterator[Sample]:
    """The plain images, then the samples of every recipe."""
    records = list(dataset.records.values())
    yield from map(Sample.plain, records)
    for name, recipe in augment.recipes.items():
        for index, record in enumerate(records):
            rng = generator(augment.seed, record.name)  # the same copies in every part of DSE's ablation
            if isinstance(recipe, SceneRecipe):
                samples = list(scene(record, recipe, rng))
            elif settings.cgn_samples:
                count = len(range(index, settings.cgn_samples, len(records)))
                samples = [crop(record, recipe, settings.scale, rng) for _ in range(count)]
            else:
                samples = [Sample.plain(record)]
            for number, sample in enumerate(samples):
                yield sample._replace(name=f"{record.name}#{name}-{number}", recipe=name)


def scene(record: Record, recipe: SceneRecipe, rng: np.random.Generator) -> Iterator[Sample]:
    """The image, a sheared copy and a rotated copy; each cut into tiles, and each tile perhaps blurred."""
    plain = Sample.plain(record)
    sheared = _whole(plain, shear(*rng.uniform(-recipe.shear, recipe.shear, 2)))
    rotated = _whole(plain, rotation(rng.uniform(-recipe.rotation_deg, recipe.rotation_deg)))
    for copy in (plain, sheared, rotated):
        columns, rows = (
            [side * cut // recipe.grid for cut in range(recipe.grid + 1)] for side in (copy.width, copy.height)
        )
        for (top, bottom), (left, right) in product(pairwise(rows), pairwise(columns)):
            radius = int(rng.integers(min(recipe.blur_radius_px), max(recipe.blur_radius_px) + 1))
            sigma = round(0.3 * (radius - 1) + 0.8, 1)  # OpenCV's rule for a kernel of that radius
            tile = copy.moved(translation(-left, -top), right - left, bottom - top)
            yield tile._replace(blur_sigma=sigma if rng.random() < recipe.blur_probability else 0.0)


def crop(record: Record, recipe: CropRecipe, scale: float, rng: np.random.Generator) -> Sample:
    """A rotated and relit square around one of the defects, placed to cut off no other if that can be done."""
    side = round(min(recipe.size_px / scale, record.width, record.height))
    for _ in range(CROP_TRIES):
        turn = rotation(rng.uniform(-recipe.rotation_deg, recipe.rotation_deg))
        turned = _whole(Sample.plain(record), turn)
        boxes = record.boxes.at(transform(record.boxes.xyxy, turned.matrix))
        focus = boxes.xyxy[rng.integers(len(boxes))] if len(boxes) else None
        left, top = place_window((turned.width, turned.height), (side, side), focus, rng)
        if not len(split_by_window(boxes.at(boxes.xyxy - (left, top, left, top)), side, side)[1]):
            break
    gain, bias = 1 + rng.uniform(-recipe.gain, recipe.gain), rng.uniform(-recipe.bias, recipe.bias)
    return turned.moved(translation(-left, -top), side, side)._replace(gain=round(gain, 3), bias=round(bias, 1))


def place_window(
    size: tuple[int, int], window: tuple[int, int], focus: Array | None, rng: np.random.Generator
) -> tuple[int, int]:
    """The corner of a random window inside `size`, which holds as much of the box `focus` as it can."""
    corner = []
    for axis, share in enumerate(rng.random(2)):
        slack = size[axis] - window[axis]
        low, high = (0, slack) if focus is None else (focus[axis + 2] - window[axis], focus[axis])
        low, high = (min(max(end, 0), slack) for end in (low, high))
        corner.append(round(low + share * (high - low)))
    return corner[0], corner[1]


def shifted(sample: Sample, shift: Shift, seed: int) -> Sample:
    """A viewpoint test image: either the shear or the rotation, in full. Every shift makes the same choice."""
    rng = generator(seed, sample.name)
    choice, first, second = rng.choice([-1, 1], 3)
    return _whole(
        sample, shear(first * shift.shear, second * shift.shear) if choice > 0 else rotation(first * shift.rotation_deg)
    )


def _whole(sample: Sample, matrix: Array) -> Sample:
    return sample.moved(*on_grown_canvas(matrix, sample.width, sample.height))
