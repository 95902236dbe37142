"""What a model needs to inspect boards without the pipeline: its thresholds, and the scale that it trained at."""

import numpy as np

from pcbcore.augment.render import picture
from pcbcore.config import Params
from pcbcore.datasets.prepared import Prepared
from pcbcore.evaluation.findings import Findings, evenly
from pcbcore.evaluation.verdicts import choose_thresholds
from pcbcore.gauging import gauge
from pcbcore.inference.detector import as_seen
from pcbcore.models.spec import Card, Rules

GAUGED_IMAGES = 12


def make_rules(card: Card, data: Prepared, val: Findings, best_f_score: float, params: Params) -> Rules | None:
    if params.evaluate.verdicts is None:
        return None
    review, fail, missed = choose_thresholds(data, val, params.evaluate.verdicts, best_f_score)
    settings, samples = params.dataset(data.dataset.name), evenly(data.side("train"), GAUGED_IMAGES)
    trace_px = settings.trace_px
    if trace_px is None:
        seen = (as_seen(picture(data.dataset, sample), card, grey=True).pixels for sample in samples)
        widths = [width for pixels in seen if (width := gauge(pixels).trace_px)]
        trace_px = (min(widths), max(widths)) if widths else None
    scales = [card.view.scale_for(sample.width, sample.height) for sample in samples]
    return Rules(
        review_score=review,
        fail_score=fail,
        miss_rate=params.evaluate.verdicts.miss_rate,
        val_miss_rate=missed,
        limits=params.evaluate.verdicts.limits,
        inference=params.inference,
        trace_px=trace_px,
        pixels_per_mm=settings.pixels_per_mm
        and np.multiply(settings.pixels_per_mm, (min(scales), max(scales))).tolist(),
    )
