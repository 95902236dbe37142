"""Pictures of what the models did on test boards."""

import numpy as np

from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array, Boxes
from pcbcore.evaluation.confusion import NOTHING, Outcome
from pcbcore.reporting.drawing import panel, sheet
from pcbcore.reporting.results import RunResult

CLOSE_UP_PX, BOARD_PX, BOARDS = 160, 420, 3


def gallery(result: RunResult, examples: int) -> bytes:
    """Close-ups of each kind of outcome, evenly spaced through the test set, so not picked to flatter."""
    kinds: dict[str, list[tuple[Sample, Outcome]]] = {"Hits": [], "Wrong labels": [], "Misses": [], "False calls": []}
    for sample, outcome in result.outcomes:
        if NOTHING in (outcome.truth, outcome.called):
            kind = "Misses" if outcome.called == NOTHING else "False calls"
        else:
            kind = "Hits" if outcome.truth == outcome.called else "Wrong labels"
        kinds[kind].append((sample, outcome))
    return sheet(
        [
            (f"{kind}: {len(found)}", [_close_up(result, *found[index]) for index in _spread(len(found), examples)])
            for kind, found in kinds.items()
        ]
    )


def side_by_side(results: list[RunResult]) -> bytes:
    """The true boxes, then each run's calls, on the same few boards."""
    data, test = results[0].data, results[0].data.side("test")
    labels = data.dataset.labels
    boards = [(test[index], picture(data.dataset, test[index])) for index in _spread(len(test), BOARDS)]
    rows = [
        ("Labels", [panel(image, BOARD_PX, sample.name, data.truth(sample), labels=labels) for sample, image in boards])
    ]
    for result in results:
        rows.append(
            (
                result.run.variant,
                [panel(image, BOARD_PX, "", Boxes.of(), result.made(sample), labels) for sample, image in boards],
            )
        )
    return sheet(rows)


def _spread(count: int, most: int) -> Array:
    return np.linspace(0, count, min(count, most), endpoint=False).astype(int)


def _close_up(result: RunResult, sample: Sample, outcome: Outcome) -> Array:
    image, labels = picture(result.data.dataset, sample), result.data.dataset.labels
    side = int(min(2.5 * max(*outcome.xyxy[2:] - outcome.xyxy[:2], 16), *image.shape[:2]))
    left, top = np.clip(
        (outcome.xyxy[:2] + outcome.xyxy[2:] - side) / 2, 0, np.array(image.shape[1::-1]) - side
    ).astype(int)
    truth, made = (
        boxes.at(boxes.xyxy - (left, top, left, top)) for boxes in (result.data.truth(sample), result.made(sample))
    )
    caption = labels[outcome.truth] if outcome.called == NOTHING else f"{labels[outcome.called]} {outcome.score:.2f}"
    return panel(image[top : top + side, left : left + side], CLOSE_UP_PX, caption, truth, made)
