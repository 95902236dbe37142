"""Find the best fit of a reference to an image, and say what it leaves uninspected."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np

from pcbcore import images
from pcbcore.alignment.guesses import guesses
from pcbcore.alignment.refining import INVERSE, Fit, displaced, near_scale, refine, settle, zoom_of
from pcbcore.alignment.views import Views
from pcbcore.boxes import Array
from pcbcore.errors import PcbError

LOST_FIELD_COST = 0.2  # of agreement; traces repeat, so a fit that leaves more out of view must agree better
CERTAIN = 0.94  # the merit that ends the search
LEAST_OVERLAP = 0.25  # of the smaller picture; a sliver can agree by chance
ZOOMS = (0.2, 5)
LEAST_SIDE_PX = 64
STILL_PX = 0.5  # a smaller correction is not worth the blur of resampling


class NotAligned(PcbError):
    """The image does not show the reference's design, or not clearly enough to compare them."""


class Alignment(NamedTuple):
    reference: Array  # in register with the image; beyond its own edge it repeats the image, so nothing differs there
    image: Views
    homography: Array
    agreement: float
    unseen_share: float  # of the reference, which the image does not show
    unmatched_share: float  # of the image, for which the reference has nothing


def align(image: Views, reference: Views, min_agreement: float) -> Alignment:
    if min(*image.grey.shape, *reference.grey.shape) < LEAST_SIDE_PX:
        raise NotAligned(f"a picture under {LEAST_SIDE_PX} pixels a side, at the model's scale, is too small to align")
    best, best_merit = None, -np.inf
    for fit in _fits(image, reference):
        merit = fit.agreement - LOST_FIELD_COST * (1 - max(_overlap(image, reference, fit.homography)))
        if merit > best_merit:
            best, best_merit = fit, merit
        if merit >= CERTAIN:
            break
    if best is None or best.agreement < min_agreement:
        raise NotAligned(
            f"the reference does not fit the image: {best.agreement if best else 0:.0%} of its edges match at best, "
            f"and {min_agreement:.0%} must. The image may be blank, blurred, mirrored or of another design"
        )
    unmatched, unseen = (1 - share for share in _overlap(image, reference, best.homography))
    return Alignment(_resampled(image, reference, best), image, best.homography, best.agreement, unseen, unmatched)


def _fits(image: Views, reference: Views) -> Iterator[Fit]:
    if image.grey.shape == reference.grey.shape:
        yield settle(image, reference, np.eye(3))
    yield from filter(None, (_fit_from(image, reference, guess) for guess in guesses(image, reference)))


def _fit_from(image: Views, reference: Views, guess: Array) -> Fit | None:
    if _plausible(image, reference, guess) and _plausible(image, reference, found := refine(image, reference, guess)):
        return settle(image, reference, found)
    return None


def agreement_under(image: Views, reference: Views, guess: Array) -> float:
    """With no search beyond this guess."""
    large = min(*image.grey.shape, *reference.grey.shape) >= LEAST_SIDE_PX
    return fit.agreement if large and (fit := _fit_from(image, reference, guess)) else 0


def _corners(views: Views) -> Array:
    return np.array([[0, 0], [1, 0], [1, 1], [0, 1]], np.float32) * (views.width, views.height) - 0.5


def _plausible(image: Views, reference: Views, homography: Array) -> bool:
    """A camera's view: not mirrored, not folded over the horizon, and neither tiny nor mostly elsewhere."""
    depths = np.c_[_corners(image), np.ones(4)] @ homography[2]
    return bool(
        np.isfinite(homography).all()
        and depths.min() > 0.25 * depths.max() > 0
        and np.linalg.det(homography) > 0
        and ZOOMS[0] < zoom_of(homography) < ZOOMS[1]
        and max(_overlap(image, reference, homography)) >= LEAST_OVERLAP
    )


def _overlap(image: Views, reference: Views, homography: Array) -> tuple[float, float]:
    """The shares of the image, and of the reference, that both show."""
    seen = cv2.perspectiveTransform(_corners(image)[None], homography)[0].astype(np.float32)
    area, shared = cv2.intersectConvexConvex(seen, _corners(reference).astype(np.float32))
    if shared is None or area <= 0:
        return 0, 0
    ours = cv2.contourArea(cv2.perspectiveTransform(shared, np.linalg.inv(homography)))
    return min(ours / image.grey.size, 1), min(area / reference.grey.size, 1)


def _resampled(image: Views, reference: Views, fit: Fit) -> Array:
    pixels, homography = reference.pixels, fit.homography
    if pixels.shape[:2] != image.grey.shape or not np.array_equal(homography, np.eye(3)):
        pixels, homography = near_scale(pixels, homography)
        canvas = np.array(images.to_rgb(image.pixels) if pixels.ndim == 3 else image.grey)
        pixels = cv2.warpPerspective(
            pixels, homography, image.grey.shape[::-1], canvas, INVERSE, cv2.BORDER_TRANSPARENT
        )
    return displaced(pixels, fit.shifts) if np.abs(fit.shifts).max() > STILL_PX else pixels
