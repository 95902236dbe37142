import hashlib
import io
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image

from pcbcore import bundled, images
from pcbcore.boxes import iou, transform
from pcbcore.errors import PcbError
from pcbcore.geometry import on_grown_canvas, rotation, scaling, warp
from pcbcore.inference import Inspector

VERSION_1 = Path(__file__).parents[1] / "models/version-1"


def finds(result, xyxy):
    """One call on each defect, and no other."""
    overlaps = iou(np.reshape([defect[2:6] for defect in result.defects], (-1, 1, 4)), xyxy)
    return result.verdict == "fail" and len(result.defects) == len(xyxy) and (overlaps.max(0) > 0.3).all()


def test_a_good_board_passes_and_a_bad_one_fails_with_its_defects(inspector, photos):
    assert inspector.inspect(photos.good, photos.reference).verdict == "pass"
    assert finds(inspector.inspect(photos.bad, photos.reference), photos.truth.xyxy)


@pytest.mark.parametrize(
    ("image", "reference"),
    [(rotation(40), np.eye(3)), (rotation(180), scaling(1.1, 1.1)), (scaling(3, 3),) * 2, (scaling(2, 2), np.eye(3))],
)
def test_pose_and_resolution_do_not_matter(inspector, photos, image, reference):
    (moved, *size), other = on_grown_canvas(image, 640, 640), on_grown_canvas(reference, 640, 640)
    result = inspector.inspect(warp(photos.bad, moved, *size), warp(photos.reference, *other))
    assert finds(result, transform(photos.truth.xyxy, moved))
    places = transform(photos.truth.xyxy, other[0]).reshape(-1, 2, 2).mean(1)
    for defect in result.defects:
        assert np.hypot(*(places - (defect.reference_x, defect.reference_y)).T).min() < 6 * reference[0, 0]


def saved(picture, kind, **options):
    buffer = io.BytesIO()
    picture.save(buffer, kind, **options)
    return buffer.getvalue()


def turned(rgb):
    exif = Image.Exif()
    exif[0x0112] = 6
    return saved(Image.fromarray(np.rot90(rgb)), "JPEG", exif=exif, quality=95)


FILES = {
    "exif": turned,
    "grey": lambda rgb: saved(Image.fromarray(rgb).convert("L"), "BMP"),
    "palette": lambda rgb: saved(Image.fromarray(rgb).quantize(), "PNG"),
    "rgba": lambda rgb: saved(Image.fromarray(rgb).convert("RGBA"), "WEBP", lossless=True),
    "cmyk": lambda rgb: saved(Image.fromarray(rgb).convert("CMYK"), "JPEG", quality=95),
    "12 bits": lambda rgb: images.encode(images.to_grey(rgb).astype(np.uint16) << 4, ".tif"),
    "12-bit colour": lambda rgb: images.encode(rgb.astype(np.uint16) << 4, ".png"),
    "16-bit colour": lambda rgb: images.encode(rgb.astype(np.uint16) * 257, ".tif"),
}


@pytest.mark.parametrize("kind", FILES)
def test_any_usual_file_gives_the_same_defects(inspector, photos, tmp_path, kind):
    (path := tmp_path / "기판 é.JPG").write_bytes(content := FILES[kind](photos.bad))
    assert finds(inspector.inspect(str(path), photos.reference), photos.truth.xyxy)
    assert path.read_bytes() == content


def half_blurred(picture):
    return np.hstack([picture[:, :320], cv2.GaussianBlur(picture, (0, 0), 6)[:, 320:]])


SPOILED = {
    "black": (lambda photos: photos.good * 0, "does not fit"),
    "noise": (lambda photos: np.random.default_rng(0).integers(0, 255, (640, 640), np.uint8), "does not fit"),
    "blurred": (lambda photos: cv2.GaussianBlur(photos.good, (0, 0), 4), "blurred"),
    "very blurred": (lambda photos: cv2.GaussianBlur(photos.good, (0, 0), 12), "blurred"),
    "half blurred": (lambda photos: half_blurred(photos.good), "blurred"),
    "another design": (lambda photos: photos.other, "another design"),
    "mirrored": (lambda photos: photos.good[:, ::-1], "mirrored"),
    "mostly out of view": (lambda photos: photos.good[:380, :380], "out of view"),
    "tiny": (lambda photos: photos.good[:9, :7], "too small"),
    "floats": (lambda photos: photos.good / 255, "uint8"),
    "missing": (lambda photos: "no such file.jpg", "No such file"),
}


@pytest.mark.parametrize("kind", SPOILED)
def test_what_cannot_be_inspected_is_an_error(inspector, photos, kind):
    spoil, cause = SPOILED[kind]
    result = inspector.inspect(spoil(photos), photos.reference)
    assert (result.verdict, result.defects) == ("error", ()) and cause in result.reason


@pytest.mark.parametrize("zoom", [1, 3])
def test_a_blurred_reference_passes_nothing(inspector, photos, zoom):
    image, reference = (cv2.resize(each, None, fx=zoom, fy=zoom) for each in (photos.good, photos.reference))
    result = inspector.inspect(image, cv2.GaussianBlur(reference, (0, 0), 5 * zoom))
    assert result.verdict == "error" and "reference is blurred" in result.reason


def test_a_board_partly_out_of_view_is_for_review(inspector, photos):
    result = inspector.inspect(photos.good[:, :500], photos.reference)
    assert result.verdict == "review" and "out of view" in result.reason
    assert result.unseen_share == pytest.approx(0.22, abs=0.08)


@pytest.mark.parametrize("shade", [0, 90, 255])
def test_a_covered_patch_does_not_pass(inspector, photos, shade):
    covered = photos.good.copy()
    covered[200:380, 220:400] = shade
    result = inspector.inspect(covered, photos.reference)
    assert result.verdict != "pass"
    assert all(iou(np.array(defect[2:6]), np.array([190, 190, 410, 390])) for defect in result.defects)


def test_millimetres_follow_the_given_resolution(inspector, photos):
    result = inspector.inspect(photos.bad, photos.reference, pixels_per_mm=20)
    assert finds(result, photos.truth.xyxy)
    defect = result.defects[0]
    assert (defect.x_mm, defect.height_mm) == pytest.approx(
        ((defect.x1 + defect.x2) / 40, (defect.y2 - defect.y1) / 20), abs=0.01
    )
    assert inspector.inspect(*(images.resize(each, 2) for each in (photos.bad, photos.reference)), 144).scale == 0.3333


def test_a_changed_reference_file_is_read_again(inspector, photos, tmp_path):
    for reference, verdict in ((photos.reference, "pass"), (photos.other, "error")):
        (tmp_path / "good.png").write_bytes(images.encode(reference, ".png"))
        assert inspector.inspect(photos.good, tmp_path / "good.png").verdict == verdict


def test_without_a_reference_blank_and_blurred_frames_are_errors(inspector, photos):
    card = inspector.card.model_copy(update={"network": inspector.card.network.model_copy(update={"reference": False})})
    silent = Inspector(
        lambda pixels: (np.zeros((len(pixels), 0, 4)), np.zeros((len(pixels), 0, 7))), card, inspector.rules
    )
    assert silent.inspect(photos.good).verdict == "pass"
    large = cv2.GaussianBlur(np.tile(photos.good, (4, 4, 1)), (0, 0), 6)
    for picture in (photos.good * 0 + 77, cv2.GaussianBlur(photos.good, (0, 0), 6), large):
        assert silent.inspect(picture).verdict == "error"
    with pytest.raises(PcbError, match="takes no reference"):
        silent.inspect(photos.good, photos.reference)


def test_a_model_of_format_1_inspects_with_a_given_threshold(photos):
    with pytest.raises(PcbError, match="holds no thresholds"):
        Inspector.load(VERSION_1 / "yolov5.safetensors")
    assert Inspector.load(VERSION_1 / "yolov5.safetensors", 0.5).inspect(photos.good).verdict == "pass"


def test_the_bundled_model_is_small_and_needs_neither_torch_nor_dvc(inspector):
    assert (
        sum(path.stat().st_size for path in bundled.GRAPH.parent.glob("loupe-ref.*")) < 3e6
        and len(inspector.card.labels) == 7
    )
    code = (
        "import sys, pcbcore.cli.main, pcbcore.inspection.batch; from pcbcore.inference import Inspector;"
        "Inspector.load(); print({'torch', 'dvc', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def test_the_bundled_model_is_the_published_studys_and_its_graph_agrees(inspector, photos):
    lock = (Path(__file__).parents[2] / "reports/published/general/dvc.lock").read_text()
    assert hashlib.md5(bundled.WEIGHTS.read_bytes()).hexdigest() in lock
    assert Inspector.load(bundled.WEIGHTS).inspect(photos.bad, photos.reference) == inspector.inspect(
        photos.bad, photos.reference
    )
