"""A test set's figures, each with a bootstrap interval over its images."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes, iou
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.scores import COCO_IOUS, DEEPPCB_IOU, Matches, match
from pcbcore.settings.scoring import Evaluate

DRAWS_AT_ONCE = 250  # bounds memory


class Scored(NamedTuple):
    figures: dict[str, Any]
    draws: Array  # of mAP50; the same images are drawn for every run, so differences are paired


def judge(data: Prepared, samples: list[Sample], calls: Mapping[str, Boxes], match_iou: float) -> Matches:
    found = [calls.get(sample.name, Boxes.of()) for sample in samples]
    return match([data.truth(sample) for sample in samples], found, len(data.dataset.labels), match_iou)


def interval(draws: Array, confidence: float) -> Array:
    return np.quantile(draws, [(1 - confidence) / 2, (1 + confidence) / 2])


def bootstrap_weights(images: int, settings: Evaluate) -> Array:
    """How often each image is drawn, a row a draw."""
    return (
        np.random.default_rng(settings.seed)
        .multinomial(images, np.full(images, 1 / images), settings.bootstrap_draws)
        .astype(np.int32)
    )


def with_intervals(draws: Mapping[str, Array], confidence: float) -> dict[str, float]:
    """Each array holds the figure itself, then its bootstrap draws."""
    figures: dict[str, float] = {}
    for name, values in draws.items():
        low, high = interval(values[1:], confidence)
        figures |= {name: float(values[0]), f"{name}_low": float(low), f"{name}_high": float(high)}
    return figures


def score(
    data: Prepared, samples: list[Sample], calls: Mapping[str, Boxes], threshold: float | None, settings: Evaluate
) -> Scored:
    """Without a threshold there are only the figures that need none."""
    matches = judge(data, samples, calls, settings.match_iou)
    weights = np.vstack([np.ones(len(samples), np.int32), bootstrap_weights(len(samples), settings)])
    chunks = np.split(weights, range(DRAWS_AT_ONCE, len(weights), DRAWS_AT_ONCE))
    levels = {"map50": [0.5], "map50_95": COCO_IOUS.tolist(), "map33": [DEEPPCB_IOU]}
    draws = {name: np.concatenate([matches.mean_ap(ious, chunk) for chunk in chunks]) for name, ious in levels.items()}
    counts: dict[str, Any] = {"images": len(samples), "defects": int(matches.truths.sum())}
    if threshold is not None:
        for suffix, at_iou in (("", settings.match_iou), ("33", DEEPPCB_IOU)):
            point = matches.at(threshold, at_iou, weights)
            draws |= {
                f"precision{suffix}": point.precision,
                f"recall{suffix}": point.recall,
                f"f_score{suffix}": point.f_score,
            }
            counts |= {f"missed{suffix}": int(point.missed[0]), f"false_calls{suffix}": int(point.false_calls[0])}
        counts |= {"threshold": threshold} | _line_counts(data, samples, calls, threshold)
    for name, ious in levels.items():
        each = zip(data.dataset.labels, matches.average_precision(ious)[0], strict=True)
        counts |= {f"{name[1:]}_{label}": None if np.isnan(value) else float(value) for label, value in each}
    return Scored(with_intervals(draws, settings.confidence) | counts, draws["map50"][1:])


def _line_counts(data: Prepared, samples: list[Sample], calls: Mapping[str, Boxes], threshold: float) -> dict[str, int]:
    """What would ship: defects that no call of any label touches, and defective images with no call at all."""
    unflagged = passed = 0
    for sample in samples:
        truth, found = data.truth(sample), calls.get(sample.name, Boxes.of())
        made = found.xyxy[found.scores >= threshold]
        unflagged += int((~iou(truth.xyxy[:, None], made).any(1)).sum())
        passed += len(truth) > 0 and len(made) == 0
    return {"unflagged": unflagged, "defective_images_passed": passed}


def clean_figures(top_scores: list[float], threshold: float, settings: Evaluate) -> dict[str, Any]:
    """`top_scores` is each clean image's best score."""
    if not top_scores:
        return {"clean_images": 0}
    called = np.array(top_scores) >= threshold
    shares = np.append(called.mean(), bootstrap_weights(len(called), settings) @ called / len(called))
    return {"clean_images": len(called)} | with_intervals({"clean_false_call_share": shares}, settings.confidence)
