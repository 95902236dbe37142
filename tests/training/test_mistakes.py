from pcbcore.boxes import Boxes
from pcbcore.training.mistakes import wrong_places


def test_false_calls_wrong_labels_and_weak_hits_are_mistakes():
    found, weak, mislabelled, false, faint = ([x, 0, x + 10, 10] for x in range(0, 100, 20))
    truth = Boxes.of([found, weak, mislabelled], [0, 0, 0])
    calls = Boxes.of([found, weak, mislabelled, false, faint], [0, 0, 1, 0, 0], [0.9, 0.25, 0.8, 0.2, 0.1])
    assert wrong_places(truth, calls, 0.15).tolist() == [mislabelled, false, weak, mislabelled]
    assert wrong_places(Boxes.of(), Boxes.of(), 0.15).shape == (0, 4)
