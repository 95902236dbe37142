"""Boxes on pictures, and pictures in rows."""

from collections.abc import Sequence

import cv2
import numpy as np

from pcbcore import images
from pcbcore.boxes import Array, Boxes

TRUTH, CALL, INK, PAPER = (0, 200, 255), (255, 40, 160), (30, 30, 30), (244, 244, 244)
CAPTION_PX, GAP_PX = 18, 6


def write(image: Array, text: str, x: float, y: float, colour: tuple[int, int, int] = INK) -> None:
    cv2.putText(image, text, (round(x), round(y)), cv2.FONT_HERSHEY_SIMPLEX, 0.42, colour, 1, cv2.LINE_AA)


def panel(
    image: Array, side: int, caption: str, truth: Boxes, calls: Boxes | None = None, labels: Sequence[str] = ()
) -> Array:
    """`image` in a square above a caption. True boxes are blue and calls pink, named if `labels` are given."""
    scale = side / max(image.shape[:2])
    fitted = images.to_rgb(images.resize(image, scale)).copy()
    for boxes, colour in ((truth, TRUTH), (calls or Boxes.of(), CALL)):
        for (x1, y1, x2, y2), label in zip(
            (boxes.xyxy * scale).round().astype(int).tolist(), boxes.labels, strict=True
        ):
            cv2.rectangle(fitted, (x1, y1), (x2, y2), colour, 2 if side > 200 else 1)
            if labels:
                write(fitted, labels[label], x1, y1 - 4, colour)
    result = np.full((side + CAPTION_PX + GAP_PX, side + GAP_PX, 3), PAPER, np.uint8)
    result[: fitted.shape[0], : fitted.shape[1]] = fitted
    write(result, caption, 2, side + CAPTION_PX - 5)
    return result


def sheet(rows: Sequence[tuple[str, Sequence[Array]]]) -> bytes:
    """A JPEG of titled rows of panels."""
    width = max(480, *(sum(picture.shape[1] for picture in panels) for _, panels in rows)) + GAP_PX
    strips = []
    for title, panels in rows:
        strip = np.full((CAPTION_PX + GAP_PX + (len(panels[0]) if panels else 0), width, 3), PAPER, np.uint8)
        write(strip, title, GAP_PX, CAPTION_PX - 2)
        if panels:
            joined = np.hstack(panels)
            strip[-len(joined) :, GAP_PX : GAP_PX + joined.shape[1]] = joined
        strips.append(strip)
    return images.encode(np.vstack(strips), ".jpg")
