import csv
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from pcbcore import images


def table(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_each_file_gets_a_verdict_and_a_bad_one_stops_nothing(line, photos):
    whole = images.encode(photos.good, ".jpg")
    boards = {
        "=1+1.jpg": (whole, "pass"),
        "a/x.JPG": (photos.bad, "fail"),
        "b/x.JPG": (whole, "pass"),
        "cut.jpg": (whole[: len(whole) // 2], "error"),
        "empty.png": (b"", "error"),
        "phone.heic": (b"not supported", "error"),
        "기판 é.jpg": (whole, "pass"),
    }
    for name, (picture, _) in boards.items():
        line.add(name, picture)
    for clutter in ("Thumbs.db", ".DS_Store", "__MACOSX/._x.jpg", "a/._x.JPG", "notes.txt"):
        line.add(clutter, b"junk")
    assert line.run().exit_code == 2
    results = json.loads((line.out / "results.json").read_text())
    assert {board["image"]: board["verdict"] for board in results["boards"]} == {
        name: verdict for name, (_, verdict) in boards.items()
    }
    assert (results["format_version"], results["not_inspected"]) == (1, [])
    rows, defects = table(line.out / "boards.csv"), table(line.out / "defects.csv")
    assert (
        list(rows[0].items())[:2] == [("image", "'=1+1.jpg"), ("verdict", "pass")] and "truncated" in rows[3]["reason"]
    )
    assert list(defects[0])[:7] == ["image", "label", "score", "x1", "y1", "x2", "y2"]
    assert [row["image"] for row in defects] == ["a/x.JPG"] * len(photos.truth)
    assert {path.name for path in line.out.iterdir()} == {"boards.csv", "defects.csv", "results.json", "report.html"}


def test_exit_status_and_earlier_results(line, photos):
    line.add("good.jpg", photos.good)
    assert line.run().exit_code == 0
    line.add("bad.jpg", photos.bad)
    for options in ((), ("--resume",)):
        refused = line.run(*options)
        assert refused.exit_code == 2 and "already holds results" in refused.output
    assert line.run("--replace", "--pixels-per-mm", "0").exit_code == 2
    assert len(table(line.out / "boards.csv")) == 1
    assert line.run("--replace").exit_code == 1 and len(table(line.out / "boards.csv")) == 2


def test_an_unfit_reference_or_an_empty_folder_writes_nothing(line, photos):
    line.add("notes.txt", b"")
    assert "found no image" in line.run().output
    line.add("good.jpg", photos.good)
    line.reference.write_bytes(images.encode(photos.reference * 0, ".png"))
    result = line.run()
    assert result.exit_code == 2 and "the reference is blank" in result.output and not line.out.exists()


def test_an_image_past_the_limit_is_refused_unread(line):
    line.add("notes.txt", b"")
    (line.folder / "panel.pgm").write_bytes(b"P5 20000 20000 255 ")
    with pytest.warns(Image.DecompressionBombWarning):
        assert line.run().exit_code == 2
    assert "the limit is 300 million" in table(line.out / "boards.csv")[0]["reason"]


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_batch_keeps_its_results_and_resumes(line, photos, stop):
    content = images.encode(photos.bad, ".jpg")
    for number in range(60):
        line.add(f"{number:02}.jpg", content)
    command = [Path(sys.executable).with_name("pcbcore"), "inspect", line.folder, "--reference", line.reference]
    with subprocess.Popen([*command, "--out", line.out], stderr=subprocess.DEVNULL) as process:
        while not (line.out / "boards.csv").exists() or len(table(line.out / "boards.csv")) < 3:
            assert process.poll() is None
            time.sleep(0.01)
        process.send_signal(stop)
    kept = table(line.out / "boards.csv")
    assert 3 <= len(kept) < 60 and process.returncode not in (0, 1)
    if stop == signal.SIGTERM:
        assert len(json.loads((line.out / "results.json").read_text())["not_inspected"]) in (
            59 - len(kept),
            60 - len(kept),
        )
    with (line.out / "journal.jsonl").open("a") as journal:
        journal.write('{"board": {"ima')
    assert "pass --resume" in line.run().output
    assert "its model differs" in line.run("--resume", "--threshold", "0.9").output
    (line.folder / "00.jpg").write_bytes(b"")  # a finished board is not read again
    assert line.run("--resume").exit_code == 1
    assert [row["image"] for row in table(line.out / "boards.csv")] == [f"{number:02}.jpg" for number in range(60)]
    assert len(table(line.out / "defects.csv")) == 60 * len(photos.truth)
