import numpy as np

from pcbcore.boxes import Boxes
from pcbcore.inference import detector
from pcbcore.models.spec import Card, View
from pcbcore.training.mistakes import find_mistakes, wrong_places


def test_false_calls_wrong_labels_and_weak_hits_are_mistakes():
    found, weak, mislabelled, false, faint = ([x, 0, x + 10, 10] for x in range(0, 100, 20))
    truth = Boxes.of([found, weak, mislabelled], [0, 0, 0])
    calls = Boxes.of([found, weak, mislabelled, false, faint], [0, 0, 1, 0, 0], [0.9, 0.25, 0.8, 0.2, 0.1])
    assert wrong_places(truth, calls, 0.15).tolist() == [mislabelled, false, weak, mislabelled]
    assert wrong_places(Boxes.of(), Boxes.of(), 0.15).shape == (0, 4)


def test_calls_too_faint_to_be_mistakes_are_dropped_before_they_are_merged(params, data, monkeypatch):
    def young_network(pixels):
        xyxy = np.arange(50)[:, None] + np.array([0.0, 0, 4, 4])
        return [xyxy] * len(pixels), [np.array([[0.2]] + [[0.05]] * 49)] * len(pixels)

    merged = []
    monkeypatch.setattr(detector, "suppress", lambda boxes, *_: merged.append(len(boxes)) or boxes)
    card = Card(network=params.network("loupe"), labels=("a",), view=View(scale=1, fit_px=None, grid=1), origin={})
    record = next(iter(data.dataset.records.values()))
    found = list(find_mistakes(detector.Detector(young_network, card, params.inference), data, [record], 0.15))
    assert set(merged) == {1}
    assert found[0].xyxy[0] == [0, 0, 4, 4]
