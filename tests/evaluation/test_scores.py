import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from pcbcore.boxes import Boxes
from pcbcore.evaluation.confusion import NOTHING, outcomes
from pcbcore.evaluation.scores import COCO_IOUS, match

LABELS = 4


def scene(seed, calls_per_image, score_decimals=2):
    """Crowded whole-number boxes and coarse scores, so that ties are common. The last label has no true box."""
    rng, truths, calls = np.random.default_rng(seed), [], []
    for image in range(5):
        corners = rng.integers(0, 20, (rng.integers(image == 0, 7), 2))
        truth = Boxes.of(
            np.hstack([corners, corners + rng.integers(8, 12, corners.shape)]),
            rng.integers(0, LABELS - 1, len(corners)),
        )
        pool = Boxes.join([truth, Boxes.of([[5, 5, 15, 15]], [rng.integers(LABELS)])])
        picked = pool[rng.integers(len(pool), size=rng.integers(image == 0, calls_per_image))]
        scores = rng.uniform(0.3, 1, len(picked)).round(score_decimals)
        truths.append(truth)
        calls.append(Boxes.of(picked.xyxy + rng.integers(-2, 3, picked.xyxy.shape), picked.labels, scores))
    return truths, calls


def coco_precision(truths, calls, ious):
    def rows(sets):
        return [
            {"image_id": image, "category_id": int(label), "bbox": [x1, y1, x2 - x1, y2 - y1], "score": score}
            for image, boxes in enumerate(sets)
            for (x1, y1, x2, y2), label, score in zip(boxes.xyxy, boxes.labels, boxes.scores, strict=True)
        ]

    truth = COCO()
    truth.dataset = {
        "images": [{"id": image} for image in range(len(truths))],
        "categories": [{"id": label} for label in range(LABELS)],
        "annotations": [row | {"id": number, "iscrowd": 0, "area": 1} for number, row in enumerate(rows(truths), 1)],
    }
    truth.createIndex()
    evaluation = COCOeval(truth, truth.loadRes(rows(calls)), "bbox")
    evaluation.params.iouThrs = np.array(ious)
    evaluation.evaluate()
    evaluation.accumulate()
    precision = evaluation.eval["precision"][..., 0, -1]
    return np.where(precision < 0, np.nan, precision)


@given(st.integers(0, 9999), st.sampled_from([2, 12, 400]), st.sampled_from([[0.5], [0.33], COCO_IOUS.tolist()]))
def test_average_precision_equals_pycocotools(seed, calls_per_image, ious):
    truths, calls = scene(seed, calls_per_image)
    expected, matches = coco_precision(truths, calls, ious), match(truths, calls, LABELS)
    np.testing.assert_allclose(matches.average_precision(ious)[0], expected.mean((0, 1)), atol=1e-9)
    assert matches.mean_ap(ious).item() == pytest.approx(np.nanmean(expected))
    np.testing.assert_allclose(matches.precision_curve(ious[0]), np.nanmean(expected[0], 1), atol=1e-9)


@given(st.integers(0, 9999), st.lists(st.integers(0, 3), min_size=5, max_size=5).filter(any))
def test_weights_equal_repeating_the_images(seed, weights):
    truths, calls = scene(seed, 12, 12)
    drawn = np.repeat(np.arange(5), weights)
    whole, repeated = match(truths, calls, LABELS), match([truths[i] for i in drawn], [calls[i] for i in drawn], LABELS)
    assert whole.mean_ap(COCO_IOUS, np.array([weights])) == pytest.approx(repeated.mean_ap(COCO_IOUS))
    assert whole.at(0.6, 0.5, np.array([weights])) == repeated.at(0.6, 0.5)


TRUTH = Boxes.of([[0, 0, 10, 10], [20, 0, 30, 10], [40, 0, 50, 10]], [0, 0, 1])
CALLS = Boxes.of([[0, 0, 10, 10], [20, 0, 30, 10], [0, 0, 10, 10], [60, 0, 70, 10]], [0, 1, 0, 1], [0.9, 0.7, 0.6, 0.2])


def test_operating_point_counts_duplicates_and_wrong_labels_as_false():
    point = match([TRUTH], [CALLS], 2).at(0.5, 0.5)
    assert (point, point.precision, point.recall, point.f_score) == ((1, 2, 2), 1 / 3, 1 / 3, 1 / 3)


def test_the_threshold_falls_midway_below_the_best_call_to_keep():
    assert match([TRUTH], [CALLS], 2).best_threshold(0.5) == pytest.approx(0.8)


def test_no_calls_score_zero():
    matches = match([TRUTH], [Boxes.of()], 2)
    assert (matches.mean_ap([0.5]), matches.at(matches.best_threshold(0.5), 0.5)) == (0, (0, 0, 3))


def test_confusion_tells_a_wrong_label_from_a_miss():
    pairs = [(outcome.truth, outcome.called) for outcome in outcomes(TRUTH, CALLS, 0.5)]
    assert pairs == [(0, 0), (0, 1), (NOTHING, 0), (NOTHING, 1), (1, NOTHING)]
