"""From a photo of a board to a verdict. With an exported model, nothing here imports torch."""

import math
import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np

from pcbcore import bundled, images
from pcbcore.alignment.align import Alignment
from pcbcore.alignment.refining import zoom_of
from pcbcore.alignment.views import Views
from pcbcore.boxes import Array, Boxes
from pcbcore.errors import PcbError
from pcbcore.gauging import gauge
from pcbcore.inference.detector import Detector, Runtime
from pcbcore.inspection.calls import one_a_place, verdict_of
from pcbcore.inspection.quality import Edges, check_clear, unexplained
from pcbcore.inspection.results import UNEXPLAINED, Defect, Result
from pcbcore.models.spec import Card, FirstPass, Rules, View, image_channels, takes_reference
from pcbcore.runtimes.loading import load_runtime

NEAR_SCALE = 1.25  # an image whose scale is further from the reference's is resized to match
UNFIT = 0.25  # the share of validation defects missed, beyond which a model passes no board
SOFT = 4  # spare pixels a side, from which a picture may be out of focus rather than fine
BUNDLED_FIRST_PASS = FirstPass(threshold=1.6, context_px=32)  # its file is its study's, which has none

Source = str | os.PathLike[str] | Array


@dataclass(frozen=True)
class Reference:
    """A good board, ready for any number of images."""

    seen: images.Seen
    scale: float
    edges: Edges
    spare: int
    pixels_per_mm: float | None


class Sight(NamedTuple):
    """What was looked at, to show an operator."""

    seen: images.Seen
    homography: Array | None  # from its pixels to those of the reference's `seen`


class Inspector:
    """Threads may share one."""

    def __init__(self, runtime: Runtime, card: Card, rules: Rules) -> None:
        self.card, self.rules, self.takes_reference = card, rules, takes_reference(card.network)
        unscaled = card.model_copy(update={"view": View(scale=1, fit_px=None, grid=card.view.grid)})
        self._detector = Detector(runtime, unscaled, rules.inference)
        self._prepared = lru_cache(2)(lambda path, _stamp, pixels_per_mm: self.prepare(path, pixels_per_mm))

    @classmethod
    def load(cls, model: str | os.PathLike[str] | None = None, threshold: float | None = None) -> Self:
        """The bundled model by default. `threshold` replaces the score from which a call is for review."""
        runtime, card = load_runtime(Path(model or bundled.GRAPH))
        if card.rules is None and threshold is None:
            raise PcbError(
                f"{model} holds no thresholds. Take the model in runs/models/ after `dvc repro` with "
                "evaluate.verdicts in params.yaml, or give a threshold (--threshold)"
            )
        usual = card.rules if card.rules and card.rules.inference.alignment else load_runtime(bundled.GRAPH)[1].rules
        assert usual is not None
        rules = card.rules or usual.model_copy(update={"fail_score": 1, "trace_px": None, "pixels_per_mm": None})
        review = rules.review_score if threshold is None else threshold
        if not rules.inference.min_score <= review <= 1 and threshold is not None:
            raise PcbError(f"the threshold must be from {rules.inference.min_score} to 1")
        inference = rules.inference.model_copy(update={"alignment": usual.inference.alignment, "min_score": review})
        if model is None:
            inference = inference.model_copy(update={"first_pass": BUNDLED_FIRST_PASS})
        changes = {"review_score": review, "fail_score": max(review, rules.fail_score), "inference": inference}
        if threshold is not None:
            changes["val_miss_rate"] = None  # it was measured at the model's own
        return cls(runtime, card, rules.model_copy(update=changes))

    def inspect(
        self, image: Source, reference: Source | Reference | None = None, pixels_per_mm: float | None = None
    ) -> Result:
        """Takes paths or arrays, RGB or grey. Whatever cannot be inspected has the verdict `error`, with a reason."""
        return self.examine(image, reference, pixels_per_mm, colour=False)[0]

    def check_call(self, has_reference: bool, pixels_per_mm: float | None) -> None:
        if self.takes_reference and not has_reference:
            raise PcbError(
                "this model compares each image with a good board: give a reference (--reference), "
                "or a `loupe` model, which needs none (--model)"
            )
        if has_reference and not self.takes_reference:
            raise PcbError("this model takes no reference")
        if pixels_per_mm is not None and not 0 < pixels_per_mm < math.inf:
            raise PcbError("pixels per millimetre must be a number above 0")

    def prepare(self, reference: Source, pixels_per_mm: float | None = None) -> Reference:
        """Do once the work on a reference that serves many images. Raises `PcbError` if it is unfit."""
        self.check_call(True, pixels_per_mm)
        seen, scale, spare = self._at_own_scale(_source(reference), pixels_per_mm, colour=True)
        edges = Edges(self._detector.prepare(seen.pixels))
        check_clear(edges, "the reference", self.rules.limits.blurred_share)
        return Reference(seen, scale, edges, spare, pixels_per_mm)

    def examine(
        self, image: Source, reference: Source | Reference | None, pixels_per_mm: float | None, colour: bool
    ) -> tuple[Result, Sight | None]:
        self.check_call(reference is not None, pixels_per_mm)
        try:
            if reference is not None and not isinstance(reference, Reference):
                source = _source(reference)
                reference = (
                    self._prepared(source.absolute(), (source.stat().st_mtime_ns, source.stat().st_size), pixels_per_mm)
                    if isinstance(source, Path) and source.exists()
                    else self.prepare(source, pixels_per_mm)
                )
            result, sight = (
                self._compared(_source(image), reference, pixels_per_mm or reference.pixels_per_mm, colour)
                if reference is not None
                else self._alone(_source(image), pixels_per_mm, colour)
            )
        except PcbError as error:
            return Result("error", reason=str(error)), None
        if result.verdict == "pass" and (missed := self.rules.val_miss_rate or 0) > max(UNFIT, self.rules.miss_rate):
            reason = f"no call, but this model missed {missed:.0%} of its validation defects"
            result = replace(result, verdict="review", reason=reason)
        return result, sight

    def _is_grey(self, source: Array | Path, colour: bool) -> bool:
        """Colour that the network does not see is only for show, and a panel does without it."""
        shown = colour and images.pixel_count(source) <= images.LARGE_PIXELS
        return image_channels(self.card.network) == 1 and not shown

    def _at_own_scale(
        self, source: Array | Path, pixels_per_mm: float | None, colour: bool
    ) -> tuple[images.Seen, float, int]:
        whole = images.load(source, self._is_grey(source, colour))
        scale, measured = self.card.view.scale_for(whole.width, whole.height), gauge(images.to_grey(whole.pixels))
        if self.rules.trace_px:
            scale = measured.scale(scale, self.rules.trace_px)
        if pixels_per_mm and self.rules.pixels_per_mm:
            scale = float(np.clip(scale, *np.divide(self.rules.pixels_per_mm, pixels_per_mm)))
        scale = _bounded(scale, whole.width, whole.height)
        return whole._replace(pixels=images.resize(whole.pixels, scale)), scale, measured.spare

    def _alone(self, source: Array | Path, pixels_per_mm: float | None, colour: bool) -> tuple[Result, Sight]:
        seen, scale, spare = self._at_own_scale(source, pixels_per_mm, colour)
        check_clear(Edges(Views(seen.pixels)), "the image", self.rules.limits.blurred_share)
        if spare * self.card.view.scale_for(seen.width, seen.height) >= SOFT and not pixels_per_mm:
            raise PcbError("the image is blurred, or much finer than this model's; if so, give its pixels a millimetre")
        calls = one_a_place(self._detector.detect(seen.pixels), self.rules.review_score)
        defects = tuple(self._defects(calls, seen, None, pixels_per_mm))
        verdict = verdict_of(calls.scores.max(initial=0), self.rules)
        return Result(verdict, defects, "", seen.width, seen.height, round(scale, 4)), Sight(seen, None)

    def _compared(
        self, source: Array | Path, reference: Reference, pixels_per_mm: float | None, colour: bool
    ) -> tuple[Result, Sight]:
        grey, scale, limits = self._is_grey(source, colour), reference.scale, self.rules.limits
        seen, boxes, alignment = self._look(source, grey, scale, reference)
        if not 1 / NEAR_SCALE < (zoom := zoom_of(alignment.homography)) < NEAR_SCALE:
            scale = _bounded(scale * zoom, seen.width, seen.height)
            seen, boxes, alignment = self._look(source, grey, scale, reference)
        edges, laid_over = Edges(alignment.image), Edges(Views(alignment.reference))
        check_clear(edges, "the image", limits.blurred_share, laid_over)
        check_clear(laid_over, "the reference", limits.blurred_share, edges)
        if reference.spare >= SOFT and 2 * gauge(images.load(source, True).pixels).spare * scale < (
            reference.spare * reference.scale
        ):
            raise PcbError("the reference is blurred: the image shows detail that it lacks")

        unseen = reference.edges.share_outside(np.linalg.inv(alignment.homography), alignment.image)
        unmatched = edges.share_outside(alignment.homography, reference.edges.views)
        reasons = [f"{unseen:.0%} of the board is out of view"] * (unseen > limits.unseen_share)
        reasons += [f"{unmatched:.0%} of the image lies beyond the reference"] * (unmatched > limits.unmatched_share)
        if max(unseen, unmatched) > limits.error_share and reasons:
            raise PcbError("; ".join(reasons))

        calls = one_a_place(boxes, self.rules.review_score)
        other = unexplained(alignment.image, laid_over.views, calls.xyxy)
        calls = Boxes.join([calls, Boxes.of(other, [-1] * len(other), [0] * len(other))])
        to_reference = np.diag([*_back(reference.seen), 1]) @ alignment.homography
        defects = tuple(self._defects(calls, seen, to_reference, pixels_per_mm))
        verdict = verdict_of(calls.scores.max(initial=0), self.rules)
        if verdict == "pass" and (reasons or defects):
            verdict = "review"
        figures = round(scale, 4), round(unseen, 3), round(unmatched, 3)
        result = Result(verdict, defects, "; ".join(reasons), seen.width, seen.height, *figures)
        return result, Sight(seen, alignment.homography)

    def _look(
        self, source: Array | Path, grey: bool, scale: float, reference: Reference
    ) -> tuple[images.Seen, Boxes, Alignment]:
        seen = images.load(source, grey, partial(_bounded, scale))
        boxes, alignment = self._detector.examine(seen.pixels, reference.edges.views)
        assert alignment is not None
        return seen, boxes, alignment

    def _defects(
        self, calls: Boxes, seen: images.Seen, to_reference: Array | None, pixels_per_mm: float | None
    ) -> Iterator[Defect]:
        """A label of -1 is an unexplained difference."""
        for xyxy, label, score in zip(calls.xyxy, calls.labels, calls.scores.tolist(), strict=True):
            box, place, millimetres = xyxy * np.tile(_back(seen), 2), [None] * 2, []
            if to_reference is not None:
                place = cv2.perspectiveTransform(xyxy.reshape(1, 2, 2), to_reference)[0].mean(0).round(1).tolist()
            if pixels_per_mm:
                millimetres = (np.append((box[:2] + box[2:]) / 2, box[2:] - box[:2]) / pixels_per_mm).round(3).tolist()
            name, verdict = (
                (UNEXPLAINED, "review") if label < 0 else (self.card.labels[label], verdict_of(score, self.rules))
            )
            yield Defect._make(
                [name, round(score, 4), *box.round(1).tolist(), verdict, *place, *(millimetres or [None] * 4)]
            )


def _source(source: Source) -> Array | Path:
    return Path(source) if isinstance(source, str | os.PathLike) else np.asarray(source)


def _back(seen: images.Seen) -> Array:
    """The factors from a resized picture's pixels to its own."""
    return np.divide((seen.width, seen.height), seen.pixels.shape[1::-1])


def _bounded(scale: float, width: int, height: int) -> float:
    """Enlarging stops at the limits on any image."""
    most = math.sqrt(images.MAX_PIXELS / (width * height)), images.MAX_SIDE_PX / max(width, height)
    return min(scale, max(0.99 * min(most), 1))
