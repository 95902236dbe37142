import cv2
import numpy as np
import pytest

from pcbcore import images
from pcbcore.gauging import gauge


@pytest.mark.parametrize(("width", "blur"), [(8, 0.7), (16, 1), (34, 4)])
def test_traces_are_measured_through_noise_and_brought_to_the_models_width(rng, width, blur):
    traces = np.tile(np.where(np.arange(2600) // width % 3, 60.0, 110), (700, 1))
    measured = gauge(cv2.convertScaleAbs(cv2.GaussianBlur(traces, (0, 0), blur) + rng.normal(0, 2, traces.shape)))
    assert measured.trace_px == pytest.approx(width, rel=0.15)
    assert 7 <= measured.scale(1, (7.5, 10)) * width <= 12


def test_a_close_up_or_a_blank_picture_keeps_its_scale():
    wide = np.tile(np.uint8(np.arange(640) // 50 % 2 * 255), (640, 1))
    assert gauge(wide).scale(1, (7.5, 10)) == gauge(images.resize(wide * 0, 3)).scale(1, (7.5, 10)) == 1
