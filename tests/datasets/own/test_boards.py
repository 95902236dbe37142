import json

import cv2
import numpy as np
import pytest
from typer.testing import CliRunner

from pcbcore import images
from pcbcore.augment.samples import Sample
from pcbcore.cli.main import app
from pcbcore.datasets.splits import make_split
from pcbcore.datasets.synthetic.camera import PALETTES, photograph
from pcbcore.datasets.synthetic.design import draw_design
from pcbcore.errors import PcbError
from pcbcore.geometry import on_grown_canvas, rotation, scaling, warp


@pytest.fixture(scope="module")
def photos():
    """Four designs, each straight, turned, and mirrored."""
    rng, taken = np.random.default_rng(2), {}
    for board in "abcd":
        design = draw_design(448, rng)
        straight, turned, mirrored = (photograph(design, PALETTES[0], rng) for _ in range(3))
        pose = on_grown_canvas(rotation(rng.uniform(10, 80)) @ scaling(1.1, 1.1), 448, 448)
        taken |= {f"{board}1.png": straight, f"{board}2.png": warp(turned, *pose), f"{board}3.png": mirrored[:, ::-1]}
    return taken


def boxes_for(names):
    return {name: [("short", 10 + 9 * number, 20, 60 + 9 * number, 50)] for number, name in enumerate(names)}


def split_of(folder, params, protocol="held-out"):
    samples = [Sample.plain(record) for record in folder.dataset.records.values()]
    return make_split(folder.dataset, samples, protocol, params.split, None).sides


def boards_of(folder):
    records = folder.dataset.records.values()
    return sorted(
        {"".join(sorted(each.name[-6] for each in records if each.board == record.board)) for record in records}
    )


def test_images_of_one_board_are_grouped_by_content_so_the_split_does_not_leak(folder, photos, params):
    folder.label("voc", boxes_for(photos), photos).read()
    assert boards_of(folder) == ["aaa", "bbb", "ccc", "ddd"]
    assert sum(len({name[0] for name in names}) for names in split_of(folder, params).values()) == 4


@pytest.mark.parametrize(
    ("layout", "setting"),
    [
        ("{}", {"board_pattern": "^([a-z])"}),
        ("{0[0]}/photos/{0}", {"board_folder": 2}),
        ("{}", {"board_csv": "boards.csv"}),
    ],
)
def test_a_user_names_the_boards(folder, layout, setting):
    names = [layout.format(name) for name in ("a1.png", "a2.png", "b1.png")]
    folder.label("voc", boxes_for(names))
    folder.write({"boards.csv": "Board;IMAGE;note\nA 1;a1.PNG;\n\na\u00a01 ;a2;x\nB;b1.png;\n"}, "utf-8-sig", "\r\n")
    assert folder.read(**setting)[1] == [] and boards_of(folder) == ["aa", "b"]
    folder.label("voc", boxes_for(["9.png"]))
    assert folder.read(**setting)[1] == [f"9.png: {next(iter(setting))} gives it no board"]


def test_a_supplied_split_that_leaks_is_named_with_its_files(folder, photos, params):
    sides = {"a1.png": "test", "b1.png": "valid", "b2.png": "valid", "b3.png": "valid"}
    placed = {f"{sides.get(name, 'train')}/{name}": photo for name, photo in photos.items()}
    folder.label("voc", boxes_for(placed), placed).read()
    with pytest.raises(
        PcbError, match=r"(?s)train/a2.png, train/a3.png \(train\) and test/a1.png \(test\).*ignore_split"
    ):
        split_of(folder, params)
    result = CliRunner().invoke(app, ["check", str(folder.root), "--json"])
    found = json.loads(result.stdout)
    assert result.exit_code == 1 and [found[key] for key in ("images", "boxes", "classes", "problems")] == [
        12,
        12,
        {"short": 12},
        [],
    ]
    assert [leak["files"] for leak in found["leaks"]] == [
        {"train": ["train/a2.png", "train/a3.png"], "test": ["test/a1.png"]}
    ]
    folder.read(ignore_split=True)
    assert all(len(names) % 3 == 0 for names in split_of(folder, params).values())


def test_a_sound_supplied_split_is_kept_and_gets_its_third_side(folder, params):
    folder.label("voc", boxes_for(["a1.png", "b1.png", "c1.png", "d1.png"])).write(
        {"ImageSets/Main/val.txt": "d1\n"}
    ).read()
    sides = split_of(folder, params)
    assert (sides["test"], len(sides["val"]), len(sides["train"])) == (["d1.png"], 1, 2)


def test_a_near_duplicate_stays_with_its_original_whatever_its_name_says(folder, photos):
    pictures = {"a1.png": photos["a1.png"], "z1.jpg": photos["a1.png"]}
    problems = folder.label("voc", dict.fromkeys(pictures, [("short", 5, 5, 30, 30)]), pictures).read(
        board_pattern="."
    )[1]
    assert problems == ["z1.jpg: it is a near-duplicate of a1.png, and stays with it"] and boards_of(folder) == ["az"]


def test_a_reference_is_stored_in_register_and_a_wrong_one_is_a_problem(folder, photos):
    pictures = {name: photos[name] for name in ("a1.png", "b1.png", "c1.png")}
    folder.label("voc", boxes_for(pictures), pictures).write(
        {"good/A.png": photos["a2.png"], "good/b1.jpg": photos["d1.png"]}
    )
    problems = folder.read(references="good", board_pattern=".")[1]
    assert (
        "b1.png: b1.jpg: the reference does not fit" in problems[0] and "c1.png: good has no reference" in problems[1]
    )
    assert cv2.absdiff(folder.dataset.picture(folder.dataset.records["a1.png"].reference), photos["a1.png"]).mean() < 12


@pytest.mark.parametrize("scale", [1, 0.5])
def test_good_boards_alone_get_painted_defects_and_one_design_is_told_its_choice(folder, params, scale):
    rng = np.random.default_rng(1)
    design = draw_design(384, rng)
    taken = {f"{number}.png": images.resize(photograph(design, PALETTES[0], rng), 1 / scale) for number in range(3)}
    boxes, problems = folder.write(taken).read(format="good-boards", scale=scale)
    assert not problems and [len(boxes[name]) for name in taken] == [0] * 3 and sum(map(len, boxes.values())) > 40
    painted = folder.dataset.records["0.png#painted-0"]
    changed = images.to_grey(cv2.absdiff(folder.dataset.picture(painted.image), taken["0.png"])) > 20
    for x1, y1, x2, y2 in painted.boxes.xyxy.astype(int):
        assert changed[y1:y2, x1:x2].any()
        changed[y1:y2, x1:x2] = False
    assert not changed.any() and painted.reference not in (None, folder.dataset.records["0.png"].image)
    with pytest.raises(PcbError, match="takes three boards, and there are 1.*protocol to vr"):
        split_of(folder, params)
    assert [len({name[0] for name in names}) for names in split_of(folder, params, "vr").values()] == [1, 1, 1]
