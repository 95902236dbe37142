import pytest
from hypothesis import given
from hypothesis import strategies as st

from pcbcore.datasets import deeppcb
from pcbcore.datasets.labels import canonical
from pcbcore.errors import PcbError

ROWS = st.lists(st.tuples(*[st.integers(0, 300)] * 2, *[st.integers(301, 640)] * 2, st.integers(1, 6)), max_size=5)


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


def test_spellings_of_a_label_are_one_label():
    names = ["Mouse_bite", "mousebite", "mouse bite", "short_circuit", "pin-hole", "Scratch"]
    assert list(map(canonical, names)) == ["mouse_bite"] * 3 + ["short", "pin_hole", "Scratch"]
