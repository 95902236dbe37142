import numpy as np
import pytest

from pcbcore.boxes import Boxes
from pcbcore.evaluation.findings import Finding
from pcbcore.evaluation.verdicts import Tally, choose_thresholds, sort_calls, verdict_figures


def test_a_call_of_any_label_finds_a_defect_and_one_place_is_one_call():
    truth = Boxes.of([[0, 0, 20, 20], [50, 50, 70, 70]], [0, 1])
    calls = Boxes.of([[2, 2, 22, 22], [100, 0, 120, 20], [101, 0, 121, 20]], [3, 0, 1], [0.7, 0.4, 0.3])
    assert [scores.tolist() for scores in sort_calls(truth, calls)] == [[0.7, 0], [0.7], [0.4]]


@pytest.mark.parametrize(("miss_rate", "missed"), [(0, 0), (0.2, 0.2)])
def test_review_meets_the_miss_rate_and_fail_stays_above_the_false_calls(data, params, miss_rate, missed):
    val = data.side("val")
    scores = np.linspace(0.2, 0.9, sum(len(data.truth(sample)) for sample in val))
    given, found = iter(scores), {}
    for sample in val:
        truth = data.truth(sample)
        calls = Boxes.of([*truth.xyxy, [0, 0, 1, 1]], [*truth.labels, 0], [*(next(given) for _ in truth.labels), 0.6])
        found[sample.name] = Finding(calls, True, 0, 0)
    settings = params.evaluate.verdicts.model_copy(update={"miss_rate": miss_rate})
    review, fail, reached = choose_thresholds(data, found, settings, 1)
    assert missed - 1 / len(scores) < (scores < review).mean() <= missed
    assert fail == scores[scores > 0.6].min()
    assert reached == (scores < review).mean()


def test_no_miss_in_fifty_still_has_an_upper_bound_and_errors_count_apart(params):
    boards = [Tally("fail", 5, 0, 0)] * 10 + [Tally("error", 0, 0, 0)]
    figures = verdict_figures(boards, [Tally("pass", 0, 0, 0), Tally("error", 0, 0, 0)], params.evaluate)
    assert [figures[key] for key in ("miss_rate", "miss_rate_low", "error_boards", "good_pass_share")] == [0, 0, 1, 0.5]
    assert figures["miss_rate_high"] == pytest.approx(0.0713, abs=1e-4)  # Wilson's interval
