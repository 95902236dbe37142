"""A second capture of a good board, for data whose defects were painted onto the very photo that is the template."""

import cv2
import numpy as np

from pcbcore import images
from pcbcore.augment.render import repaired
from pcbcore.boxes import Array, grown, iou
from pcbcore.datasets.store import Dataset, Record
from pcbcore.errors import PcbError
from pcbcore.geometry import on_grown_canvas, rotation, scaling, warp
from pcbcore.settings.data import Recapture

REPAIR_MARGIN_PX = 8
NOISE_TILE_PX = 256


def unedited(dataset: Dataset, record: Record) -> Array:
    """The board's template, or else the image with its defects covered from another edit of the same photo."""
    if record.reference:
        return dataset.picture(record.reference)
    xyxy = grown(record.boxes.xyxy, REPAIR_MARGIN_PX)
    for other in dataset.records.values():
        same_photo = (other.board, other.width, other.height) == (record.board, record.width, record.height)
        if same_photo and not iou(xyxy[:, None], other.boxes.xyxy).any():
            return repaired(dataset.picture(record.image), dataset.picture(other.image), xyxy)
    raise PcbError(
        f"{record.name} has no reference, and no other image of board {record.board} shows its defects' places"
    )


def recaptured(image: Array, settings: Recapture, rng: np.random.Generator) -> Array:
    """With its own pose, uneven light, focus, noise and compression, on a canvas that holds all of it."""
    zoom = 1 + rng.uniform(-settings.zoom, settings.zoom)
    pose = rotation(rng.uniform(-settings.rotation_deg, settings.rotation_deg)) @ scaling(zoom, zoom)
    moved = warp(image, *on_grown_canvas(pose, *image.shape[1::-1]))
    height, width = moved.shape[:2]
    if sigma := rng.uniform(0, settings.blur_sigma_px):
        moved = cv2.GaussianBlur(moved, (0, 0), sigma)
    light = 128 * (1 + rng.uniform(-settings.light, settings.light, (3, 3)))
    gain = cv2.resize(light.round().astype(np.uint8), (width, height))
    moved = cv2.multiply(moved, gain if moved.ndim == 2 else images.to_rgb(gain), scale=1 / 128)
    tile = rng.normal(0, rng.uniform(0, settings.noise), (NOISE_TILE_PX, NOISE_TILE_PX, *moved.shape[2:]))
    noise = cv2.copyMakeBorder(tile.round().astype(np.int8), 0, height, 0, width, cv2.BORDER_WRAP)[:height, :width]
    moved = cv2.add(moved, noise, dtype=cv2.CV_8U)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(settings.jpeg_quality, 96))]
    return images.decode(images.encode(moved, ".jpg", quality), "a second capture")
