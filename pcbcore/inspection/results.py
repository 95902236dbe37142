"""What inspecting one board gives."""

from dataclasses import dataclass
from typing import NamedTuple

from pcbcore.inspection.calls import Verdict

UNEXPLAINED = "unexplained"  # the label of a difference from the reference that the network has no name for


class Defect(NamedTuple):
    """The box is in the pixels of the image as a viewer shows it."""

    label: str
    score: float
    x1: float
    y1: float
    x2: float
    y2: float
    verdict: Verdict
    reference_x: float | None = None  # its centre, in the reference's pixels
    reference_y: float | None = None
    x_mm: float | None = None  # its centre, from the image's top left corner
    y_mm: float | None = None
    width_mm: float | None = None
    height_mm: float | None = None


@dataclass(frozen=True)
class Result:
    verdict: Verdict
    defects: tuple[Defect, ...] = ()  # best first
    reason: str = ""  # for an error, or for a review that no defect explains
    width: int | None = None
    height: int | None = None
    scale: float | None = None  # at which the network saw the image
    unseen_share: float | None = None  # of the reference's edges, which the image does not show
    unmatched_share: float | None = None  # of the image's edges, for which the reference has nothing
