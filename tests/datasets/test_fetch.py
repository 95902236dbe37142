"""Fetching, against small look-alikes of the real sets on a local server."""

import io
import socket
import tarfile
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import pytest

from pcbcore import images
from pcbcore.datasets import deeppcb, pku
from pcbcore.datasets.fetch import digests, fetch
from pcbcore.datasets.store import Dataset
from pcbcore.errors import PcbError
from pcbcore.settings.data import Download


def jpeg(seed):
    return images.encode(np.random.default_rng(seed).integers(0, 255, (48, 64), np.uint8), ".jpg")


def deeppcb_files():
    files = {"PCBData/group7/7/70009_temp.jpg": jpeg(99)}  # a template without a partner, as in the real set
    for number, listing in enumerate(["trainval.txt", "test.txt"]):
        files[f"PCBData/{listing}"] = f"group7/7/7000{number}.jpg group7/7_not/7000{number}.txt\n".encode()
        files[f"PCBData/group7/7/7000{number}_test.jpg"] = jpeg(number)
        files[f"PCBData/group7/7/7000{number}_temp.jpg"] = jpeg(10 + number)
        files[f"PCBData/group7/7_not/7000{number}.txt"] = b"1 2 30 40 6\n"
    return files


def write(files, root):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    return root


def archive(files, top="", compression="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{compression}") as tar:
        for name, content in files.items():
            member = tarfile.TarInfo(top + name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def pinned(kind, contents, url):
    pictures, labels = digests(contents.entries)
    return Download(kind=kind, url=url, images_sha256=pictures, labels_sha256=labels)


@pytest.fixture
def server(monkeypatch):
    """Serves `server.body`, less its last `server.cut` bytes."""
    monkeypatch.setenv("no_proxy", "*")

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(server.status)
            self.send_header("Content-Length", str(len(server.body)))
            self.end_headers()
            self.wfile.write(server.body[: len(server.body) - server.cut])

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.body, server.cut, server.status = archive(deeppcb_files(), "DeepPCB-08e98c4/"), 0, 200
        server.url = f"http://127.0.0.1:{server.server_port}/set.tar.gz"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def source(server, tmp_path):
    return pinned("deeppcb", deeppcb.read(write(deeppcb_files(), tmp_path / "folders/deeppcb")), server.url)


def test_download_archive_and_folder_give_one_file(source, tmp_path):
    write({"deeppcb.tar.xz": archive(deeppcb_files(), compression="xz")}, tmp_path / "archives")
    for name, mirror in (("a", None), ("b", tmp_path / "archives"), ("c", tmp_path / "folders")):
        fetch("deeppcb", source, tmp_path / name, mirror)
    assert len({(tmp_path / name).read_bytes() for name in "abc"}) == 1
    dataset = Dataset(tmp_path / "a")
    record = dataset.records["70001_test.jpg"]
    assert (record.board, record.listed, record.width, record.height) == ("group7", "test", 64, 48)
    assert (record.boxes.xyxy.tolist(), dataset.labels[record.boxes.labels[0]]) == ([[1, 2, 30, 40]], "pin_hole")
    assert np.array_equal(dataset.picture(record.reference), images.decode(jpeg(11), ""))


def changed(name, content):
    return archive({key: value for key, value in (deeppcb_files() | {name: content}).items() if value is not None})


@pytest.mark.parametrize(
    ("fault", "expected"),
    [
        ({"cut": 500}, "closed 500 bytes early"),
        ({"status": 404}, "cannot download deeppcb .*404"),
        ({"body": archive(deeppcb_files())[:4000]}, "cut short or damaged"),
        ({"body": b"<html>Sign in</html>"}, "cut short or damaged"),
        ({"body": changed("PCBData/group7/7/70000_test.jpg", jpeg(5))}, "altered: its images"),
        ({"body": changed("PCBData/group7/7/70000_temp.jpg", jpeg(5))}, "altered: its labels"),
        ({"body": changed("PCBData/group7/7_not/70000.txt", b"1 2 30 40 5")}, "altered: its labels"),
        ({"body": changed("PCBData/group7/7/70000_test.jpg", None)}, "incomplete or altered: .*70000_test.jpg"),
        ({"body": changed("PCBData/../../outside", b"x")}, "leave the folder"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_download_is_an_error_and_leaves_nothing(server, source, tmp_path, fault, expected):
    vars(server).update(fault)
    with pytest.raises(PcbError, match=expected):
        fetch("deeppcb", source, tmp_path / "sets/deeppcb.zip")
    assert not list(tmp_path.glob("sets/*"))


def test_no_network_points_to_the_mirror(source, tmp_path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        offline = source.model_copy(update={"url": f"http://127.0.0.1:{closed.getsockname()[1]}/set.tar.gz"})
        with pytest.raises(PcbError, match="set PCBCORE_MIRROR"):
            fetch("deeppcb", offline, tmp_path / "set.zip")


def test_a_mirror_without_the_set_does_not_fall_back(source, tmp_path):
    with pytest.raises(PcbError, match="holds neither deeppcb.tar.xz nor a folder"):
        fetch("deeppcb", source, tmp_path / "set.zip", tmp_path / "empty")


def test_an_archive_past_the_limit_is_refused(source, tmp_path, monkeypatch):
    monkeypatch.setattr("pcbcore.datasets.archives.MAX_UNPACKED_BYTES", 1000)
    with pytest.raises(PcbError, match="more than the limit"):
        fetch("deeppcb", source, tmp_path / "set.zip")


def test_the_pku_sample_is_rebuilt_from_the_full_set(server, tmp_path):
    xml = b"<annotation><object><name>Short</name><bndbox>"
    xml += b"<xmin>1</xmin><ymin>2</ymin><xmax>9</xmax><ymax>8</ymax></bndbox></object></annotation>"

    def files(stems, boards):
        found = {f"PCB_USED/{board}.JPG": jpeg(int(board)) for board in boards}
        for stem in stems:
            found |= {f"images/Short/{stem}.jpg": jpeg(100 + int(stem[:2])), f"Annotations/Short/{stem}.xml": xml}
        return found

    assert len(Path(pku.__file__).with_name("pku-sample.txt").read_text().split()) == 135
    sampled = ["01_short_01", "04_missing_hole_01"]
    source = pinned(
        "pku-sample", pku.read_sample(write(files(sampled, pku.SAMPLE_TEMPLATES), tmp_path / "s")), server.url
    )
    full = files([*sampled, "09_short_01"], [*pku.SAMPLE_TEMPLATES, "04", "09"])
    server.body = archive(full | {"rotation/Short_rotation/01_short_01.jpg": b"x"}, "PCB-DATASET-4405f18/")
    fetch("pku-sample", source, tmp_path / "sample.zip")
    fetch("pku", pinned("pku", pku.read(write(full, tmp_path / "f")), server.url), tmp_path / "full.zip")
    found = [
        [(record.board, bool(record.reference)) for record in Dataset(tmp_path / name).records.values()]
        for name in ("sample.zip", "full.zip")
    ]
    assert found == [[("01", True), ("04", False)], [("01", True), ("04", True), ("09", True)]]
