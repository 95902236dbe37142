import pytest
from hypothesis import given
from hypothesis import strategies as st

from pcbcore.datasets import deeppcb, voc
from pcbcore.datasets.labels import LABELS, canonical
from pcbcore.errors import PcbError

ROWS = st.lists(st.tuples(*[st.integers(0, 300)] * 2, *[st.integers(301, 640)] * 2, st.integers(1, 6)), max_size=5)


def voc_text(objects):
    corners = "<xmin>{}</xmin><ymin>{}</ymin><xmax>{}</xmax><ymax>{}</ymax>"
    body = "".join(
        f"<object><name>{name}</name><bndbox>{corners.format(*box)}</bndbox></object>" for name, box in objects
    )
    return f"<annotation><path>/gone/x.jpg</path><size><width>0</width></size>{body}</annotation>"


@given(
    ROWS,
    st.sampled_from([" ", ",", ", ", "\t"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["utf-8", "utf-8-sig"]),
)
def test_deeppcb_rows_read_however_they_were_saved(tmp_path_factory, rows, separator, newline, encoding):
    path = tmp_path_factory.getbasetemp() / "labels.txt"
    path.write_bytes(newline.join(separator.join(map(str, row)) for row in rows).encode(encoding))
    boxes = deeppcb.read_boxes(path)
    assert [(*box, label + 1) for box, label in zip(boxes.xyxy, boxes.labels, strict=True)] == rows


@pytest.mark.parametrize("row", ["1 2 3 4", "1 2 3 4 7", "1 2 3 4 0", "1 2 x 4 1"])
def test_a_bad_deeppcb_row_is_named(tmp_path, row):
    (tmp_path / "a.txt").write_text(f"1 2 3 4 1\n{row}\n")
    with pytest.raises(PcbError, match="a.txt, line 2"):
        deeppcb.read_boxes(tmp_path / "a.txt")


@given(ROWS, st.booleans(), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_voc_boxes_read_with_float_or_swapped_corners(tmp_path_factory, rows, swapped, encoding):
    path = tmp_path_factory.getbasetemp() / "labels.xml"
    objects = [
        (LABELS[label].title(), (float(x2), y2, x1, y1) if swapped else (x1, y1, x2, y2))
        for x1, y1, x2, y2, label in rows
    ]
    path.write_text(voc_text(objects), encoding)
    boxes = voc.read_boxes(path, LABELS)
    assert [(*box, label) for box, label in zip(boxes.xyxy, boxes.labels, strict=True)] == rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (voc_text([("scratch", (1, 2, 3, 4))]), "object 1: 'scratch' is not one of"),
        (voc_text([("spur", (1, 2, 1, 4))]), "no area"),
        (voc_text([("spur", (1, 2, "nan", 4))]), "no area"),
        (voc_text([("spur", (1, 2, "", 4))]), "needs a number"),
        ("<annotation>", "well-formed"),
        ('<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>', "well-formed"),
    ],
)
def test_a_bad_voc_file_is_named(tmp_path, text, expected):
    (tmp_path / "a.xml").write_text(text)
    with pytest.raises(PcbError, match=f"a.xml.*{expected}"):
        voc.read_boxes(tmp_path / "a.xml", LABELS)


def test_spellings_of_a_label_are_one_label():
    names = ["Mouse_bite", "mousebite", "mouse bite", "short_circuit", "pin-hole", "Scratch"]
    assert list(map(canonical, names)) == ["mouse_bite"] * 3 + ["short", "pin_hole", "Scratch"]
