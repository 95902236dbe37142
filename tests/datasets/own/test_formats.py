import io
import json
import shutil
import tarfile
import zipfile

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pcbcore.datasets import exporting
from pcbcore.errors import PcbError
from pcbcore.evaluation.predictions import by_known_name

FORMATS = ["yolo", "voc", "coco", "labelme", "cvat"]
BOX = ("short", 10, 20, 40, 50)
LABEL = st.sampled_from(["short", "pin_hole", "긁힘", "<b>x</b>", "=1+1", "1e5", "a b"])
BOXES = st.lists(st.tuples(LABEL, *[st.integers(0, 39)] * 2, *[st.integers(40, 80)] * 2), max_size=3, unique=True)
NAMES = st.sampled_from(["a.png", "one/x.JPG", "two/x.JPG", "기판 é.1.bmp"])


@pytest.mark.parametrize("kind", FORMATS)
@settings(max_examples=15)
@given(
    st.dictionaries(NAMES, BOXES, min_size=1),
    st.sampled_from(["utf-8", "utf-8-sig"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_every_format_gives_back_its_boxes_however_it_was_saved(new_folder, kind, labelled, encoding, newline):
    folder = new_folder().label(kind, labelled, encoding=encoding, newline=newline)
    folder.write(dict.fromkeys(["Thumbs.db", ".DS_Store", "__MACOSX/._a.txt", "README.roboflow.txt"], b"\xff junk"))
    before = sorted(folder.root.rglob("*"))
    assert folder.read() == (labelled, [])
    assert set(folder.dataset.labels) == {box[0] for boxes in labelled.values() for box in boxes}
    assert sorted(folder.root.rglob("*")) == before


@pytest.mark.parametrize("write", [exporting.write_yolo, exporting.write_coco])
def test_an_export_reads_back_with_its_boxes_boards_and_split(data, folder, write):
    exporting.export_data(data, write, folder.root)
    assert not [problem for problem in folder.read(board_csv="boards.csv")[1] if "near-duplicate" not in problem]
    assert len(folder.dataset.records) == len(data.dataset.records)
    for name, record in folder.dataset.records.items():
        (source,) = by_known_name({name: record.boxes}, data.dataset.records, folder.root)
        original = data.dataset.records[source]
        np.testing.assert_allclose(record.boxes.xyxy, original.boxes.xyxy, atol=1e-3)
        assert [folder.dataset.labels[label] for label in record.boxes.labels] == [
            data.dataset.labels[label] for label in original.boxes.labels
        ]
        assert record.board == original.board and source in data.split.sides[record.listed]
    with pytest.raises(PcbError, match="not empty"):
        exporting.export_data(data, write, folder.root)


@pytest.mark.parametrize(
    "names",
    [
        {"data.yaml": "train: ../train/images\nval: ../valid/images\nnc: 2\nnames: [Mouse_bite, short_circuit]"},
        {"set.yml": "names:\n  1: short\n  0: mouse bite\n"},
        {"classes.txt": "mousebite\r\nShort\r\n\r\n"},
        {"obj.names": "mouse-bite\nshort"},
    ],
)
def test_yolo_as_its_tools_lay_it_out(folder, names):
    copy = "_jpg.rf.7b24da0c2ba48d044758bef6c1f1a29"
    folder.write(
        names
        | dict.fromkeys(
            [f"train/images/a{copy}0.jpg", f"train/images/a{copy}1.jpg", "train/images/b.jpg", "valid/images/b.jpg"]
        )
    )
    folder.write(
        {
            f"train/labels/a{copy}0.txt": "1 0.25 0.5 0.25 0.5",
            f"train/labels/a{copy}1.txt": "",
            "valid/labels/b.txt": "0 0 0 0.5 0 0.25 0.5\n",
        }
    )
    boxes, problems = folder.read()
    assert list(boxes.values()) == [[("short", 12, 20, 36, 60)], [], [], [("mouse_bite", 0, 0, 48, 40)]]
    assert problems == ["train/images/b.jpg: it has no label file, so it counts as clean"]
    first, second, _, last = folder.dataset.records.values()
    assert (first.original, first.board, first.listed, last.listed) == (second.original, second.board, "train", "val")


def test_every_problem_is_named_at_once_with_its_file_and_line(folder):
    rows = [
        "0 .5 .5 .2 .2",
        "0 48 40 20 20",
        "2 .5 .5 .2 .2",
        "0 .5 .5 0 .2",
        "0 .99 .5 .4 .2",
        "0 0,5 0,5 0,2 0,2",
        "0 .5",
        "0 .5 .5 .2 .2",
    ]
    folder.write(
        {
            "classes.txt": "a\nb",
            "a.png": None,
            "a.txt": "\n".join(rows),
            "gone.txt": "",
            "cut.jpg": b"\xff\xd8",
            "cut.txt": "",
        }
    )
    folder.write(
        {
            "copy.png": (folder.root / "a.png").read_bytes(),
            "copy.txt": "",
            "wide.png": None,
            "wide.txt": "0".encode("utf-16"),
        }
    )
    expected = [
        "a.txt, line 2: coordinates must be fractions",
        "a.txt, line 3: class 2 is unknown",
        "a.txt, line 4: the box 48, 32, 48, 48 has no area",
        "a.txt, line 5: the box 76, 32, 114, 48 reaches outside",
        "a.txt, line 6: a box needs a number",
        "a.txt, line 7: a row is",
        "copy.png: it is a duplicate of a.png, with other labels",
        "cut.jpg: it is not a readable image",
        "gone.txt: its image 'gone' is missing",
        "wide.txt: it is not UTF-8",
        "a.txt, line 8: the box 38, 32, 58, 48 is there twice",
        "wide.png: it has no label file",
    ]
    assert [problem[: len(start)] for problem, start in zip(folder.read()[1], expected, strict=True)] == expected


@pytest.mark.parametrize(
    ("kind", "old", "new", "expected"),
    [
        ("voc", "<ymin>20", "<ymin>nan", "a.xml, line 2: a box needs a number"),
        ("voc", "</annotation>", "", "a.xml, line 3: it is not plain, well-formed"),
        ("voc", "<annotation>", '<!DOCTYPE a [<!ENTITY x "y">]><annotation>', "a.xml: it is not plain"),
        ("voc", "<width>0</width>", "<width>192</width><height>160</height>", "perhaps it was resized"),
        ("coco", '"category_id": 7', '"category_id": 8', "annotation 1: the file lists no category with the id 8"),
        ("coco", '"bbox"', '"box"', "annotation 1 lacks 'bbox'"),
        ("coco", '"images": [', '"images": [,', "_annotations.coco.json, line 12: it is not well-formed JSON"),
        ("labelme", "[[40, 50], [10, 20]]", "[[40, 50]]", "a.json: shape 1: the box 40, 50, 40, 50 has no area"),
        ("labelme", '"short"', "null", "shape 1: the class '' is empty"),
        ("labelme", '"short"', '"short\\u0000"', "holds a control character"),
        ("cvat", "<box", "<skeleton", "annotations.xml, line 3: a skeleton is not read"),
        ("cvat", "<image ", "<track/><image ", "holds video tracks"),
    ],
)
def test_a_faulty_label_file_is_named(folder, kind, old, new, expected):
    files = folder.writers[kind]({"a.png": [BOX]})
    folder.write({"a.png": None} | {name: text.replace(old, new) for name, text in files.items()})
    assert any(expected in problem for problem in folder.read()[1]) and folder.problems[0].stops


def test_other_shapes_give_their_upright_boxes(folder):
    shapes = (
        '<box label="a" xtl="20" ytl="30" xbr="60" ybr="50" rotation="90"/>'
        '<ellipse label="a" cx="40" cy="40" rx="5" ry="9"/>'
        '<polygon label="a" points="1,2;30,4;9,20"/>'
        '<mask label="a" left="3" top="4" width="5" height="6"/><tag label="b"/>'
    )
    circle = {"shapes": [{"label": "a", "shape_type": "circle", "points": [[40, 40], [43, 44]]}]}
    folder.write(
        {
            "a.png": None,
            "l.xml": f'<annotations><image name="a.png">{shapes}</image></annotations>',
            "a.json": json.dumps(circle),
        }
    )
    assert [box[1:] for box in folder.read(format="cvat")[0]["a.png"]] == [
        (30, 20, 50, 60),
        (35, 31, 45, 49),
        (1, 2, 30, 20),
        (3, 4, 8, 10),
    ]
    assert folder.read(format="labelme") == ({"a.png": [("a", 35, 35, 45, 45)]}, [])
    assert "choose one with `format`" in folder.read()[1][0]


def test_boxes_are_in_the_turned_image_and_labels_of_the_stored_one_are_refused(folder):
    exif = Image.Exif()
    exif[0x0112] = 6
    for size, expected in (((80, 96), []), ((96, 80), ["its EXIF rotation was ignored"])):
        Image.new("L", size).save(buffer := io.BytesIO(), "JPEG", exif=exif)
        problems = folder.label("coco", {"a.jpg": [BOX]}, {"a.jpg": buffer.getvalue()}).read()[1]
        assert [problem.partition("perhaps ")[2] for problem in problems] == expected


def test_a_review_covers_only_the_photos_that_it_lists(folder):
    folder.label("coco", {"a.png": [BOX], "b.png": []}).write({"unreviewed.png": None})
    assert folder.read() == (
        {"a.png": [BOX], "b.png": []},
        ["unreviewed.png: no label file lists it, so it is left out"],
    )


def test_a_list_of_labels_refuses_others_and_no_labels_are_not_taken_for_good_boards(folder):
    assert "set `format: good-boards`" in folder.write({"a.png": None}).read()[1][0]
    assert "the class 'short' is not one of: spur" in folder.label("voc", {"a.png": [BOX]}).read(labels=["spur"])[1][0]


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_reads_as_its_folder(folder, kind, monkeypatch):
    folder.label("voc", {"é/a.png": [BOX]})
    archive = shutil.make_archive(folder.parent / "export", kind, folder.parent, "boards")
    assert folder.read(path=archive) == ({"é/a.png": [BOX]}, [])
    monkeypatch.setattr("pcbcore.datasets.archives.MAX_UNPACKED_BYTES", 100)
    with pytest.raises(PcbError, match="more than the limit"):
        folder.read(path=archive)


def test_members_that_leave_their_folder_are_refused(folder):
    with zipfile.ZipFile(folder.parent / "a.zip", "w") as archive:
        archive.writestr("../a.png", b"")
    with tarfile.open(folder.parent / "a.tar", "w") as archive:
        link = tarfile.TarInfo("a.png")
        link.type, link.linkname = tarfile.SYMTYPE, "../../elsewhere.png"
        archive.addfile(link)
    for name in ("a.zip", "a.tar"):
        with pytest.raises(PcbError, match="leave the folder|outside the destination"):
            folder.read(path=str(folder.parent / name))
