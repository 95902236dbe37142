"""Another camera for one training crop: its own scale, turn, light, focus and noise."""

import cv2
import numpy as np

from pcbcore.boxes import Array
from pcbcore.geometry import rotation, scaling, translation
from pcbcore.settings.training import Jitter

NOISE = np.random.default_rng(0).standard_normal(1 << 16, np.float32)  # cut from, as drawing it anew is slow
LEVELS = np.arange(256)


def jittered_pose(settings: Jitter, centre: Array, rng: np.random.Generator) -> Array:
    zoom = (1 + settings.zoom) ** rng.uniform(-1, 1)
    turn = rotation(settings.rotation_deg * rng.uniform(-1, 1))
    stretch = (1 + settings.stretch) ** rng.uniform(-0.5, 0.5) if settings.stretch else 1
    return translation(*centre) @ turn @ scaling(zoom * stretch, zoom / stretch) @ translation(*-centre)


def jittered_looks(pictures: list[Array], settings: Jitter, rng: np.random.Generator) -> list[Array]:
    """Contrast and brightness are the board's, and so shared. Exposure, focus and noise are each picture's own."""
    gain = settings.least_contrast ** rng.uniform(-0.2, 1)
    middle = float(pictures[0][::8, ::8].mean())
    bias = middle * ((1 + settings.light) ** rng.uniform(-2, 2) - gain)
    results = []
    for picture in pictures:
        exposure, blur, noise = rng.random(3)
        levels = (LEVELS * gain + bias) * (1 + settings.light) ** (2 * exposure - 1)
        picture = cv2.LUT(picture, levels.clip(0, 255).astype(np.uint8))
        if (sigma := settings.blur_sigma_px * blur**2) > 0.3:
            picture = cv2.GaussianBlur(picture, (0, 0), sigma)
        if (spread := settings.noise * noise**2) > 0.5:
            start = rng.integers(len(NOISE) // 2)
            grain = np.resize(NOISE[start : start + picture.size], picture.shape)
            picture = cv2.addWeighted(picture, 1, grain, spread, 0, dtype=cv2.CV_8U)
        results.append(picture)
    return results
