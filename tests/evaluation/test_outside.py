import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pcbcore.boxes import Boxes
from pcbcore.errors import PcbError
from pcbcore.evaluation.outside import score_file
from pcbcore.evaluation.predictions import read_predictions, rounded, write_predictions

HEADER = "image,label,score,x1,y1,x2,y2\n"


def true_rows(data, sides):
    return [
        (sample.name, data.dataset.labels[label], box)
        for side in sides
        for sample in data.side(side)
        for box, label in zip(data.truth(sample).xyxy.tolist(), data.truth(sample).labels, strict=True)
    ]


def true_csv(data, sides=("val", "test")):
    return HEADER + "".join(
        f"{name},{label},0.9,{','.join(map(str, box))}\n" for name, label, box in true_rows(data, sides)
    )


@given(st.lists(st.sampled_from(["a.jpg", "NA", "007", '기판, "é";.png']), unique=True), st.integers(0, 99))
def test_predictions_survive_their_file(tmp_path_factory, names, seed):
    rng, path = np.random.default_rng(seed), tmp_path_factory.getbasetemp() / "calls.csv.gz"
    calls = {
        name: rounded(Boxes.of(np.sort(rng.uniform(0, 999, (3, 4))), rng.integers(2, size=3), rng.random(3)))
        for name in names
    }
    write_predictions(calls, ("spur", "short"), path)
    np.testing.assert_equal(
        *(
            {name: vars(boxes) for name, boxes in found.items()}
            for found in (read_predictions(path, ("spur", "short")), calls)
        )
    )


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text,
        lambda text: "\ufeff" + text.replace("\n", "\r\n\r\n"),
        lambda text: text.replace(",", ";").replace("0.9;", "0,9;"),
        lambda text: text.replace(",", "\t").upper(),
        lambda text: text.replace(",", " , ").replace("design", "C:\\boards\\design").replace(".png", ".jpg"),
        lambda text: text.replace("mouse_bite", "Mouse bite").replace("\n", ",note\n"),
    ],
)
def test_the_truth_scores_one_however_the_csv_was_saved(data, params, tmp_path, saved):
    (tmp_path / "calls.csv").write_bytes(saved(true_csv(data)).encode())
    test = score_file(tmp_path / "calls.csv", None, data, params.evaluate)["test"]
    assert (test["map50_95"], test["f_score"], test["threshold"]) == (1, 1, 0.45)


def test_no_threshold_is_chosen_on_test_images(data, params, tmp_path):
    (tmp_path / "calls.csv").write_text(true_csv(data, ["test"]))
    test = score_file(tmp_path / "calls.csv", None, data, params.evaluate)["test"]
    assert test["map50"] == 1 and "f_score" not in test


def test_coco_results_are_read_through_their_annotations(data, params, tmp_path):
    names, labels = list(data.dataset.records), data.dataset.labels
    index = {
        "images": [{"id": 50 + number, "file_name": f"images/{name}"} for number, name in enumerate(names)],
        "categories": [
            {"id": 0, "name": "defects"},
            *({"id": 3 * number + 1, "name": label.title()} for number, label in enumerate(labels)),
        ],
    }
    results = [
        {
            "image_id": 50 + names.index(name),
            "category_id": 3 * labels.index(label) + 1,
            "bbox": [x1, y1, x2 - x1, y2 - y1],
            "score": 0.5,
        }
        for name, label, (x1, y1, x2, y2) in true_rows(data, ["test"])
    ]
    (tmp_path / "index.json").write_text(json.dumps(index))
    (tmp_path / "results.json").write_text(json.dumps(results))
    assert (
        score_file(tmp_path / "results.json", tmp_path / "index.json", data, params.evaluate)["test"]["map50_95"] == 1
    )
    with pytest.raises(PcbError, match="need --annotations"):
        score_file(tmp_path / "results.json", None, data, params.evaluate)
    with pytest.raises(PcbError, match="index.json is not in COCO's format"):
        score_file(tmp_path / "index.json", tmp_path / "index.json", data, params.evaluate)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("", "cannot read"),
        ("image,label,x1\n", "line 1: the header needs"),
        (HEADER, "no prediction on a test image"),
        (HEADER + "\na.jpg,scratch,0.5,1,2,3,4", "line 3: the label is not one of"),
        (HEADER + "a.jpg,spur,high,1,2,3,4", "line 2: score and corners must be plain numbers"),
        (HEADER + "a.jpg,spur,0.5,1,2,3", "line 2: score and corners must be plain numbers"),
        (HEADER + "a.jpg,spur,95,1,2,3,4", "from 0 to 1"),
        (HEADER + "a.jpg,spur,0.5,100,200,30,40", "must not be less"),
        (HEADER + "a.jpg,spur,0.5,0.1,0.2,0.3,0.4", "fractions of the image"),
        (HEADER + "a.jpg,spur,0.5,1,2,3,4", "has no image 'a.jpg'"),
    ],
)
def test_bad_predictions_are_refused_with_the_cause(data, params, tmp_path, text, expected):
    (tmp_path / "calls.csv").write_text(text)
    with pytest.raises(PcbError, match=expected):
        score_file(tmp_path / "calls.csv", None, data, params.evaluate)
