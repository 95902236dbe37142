import io

import numpy as np
import pytest
from PIL import Image

from pcbcore import images
from pcbcore.errors import PcbError

GREY = np.kron(np.array([[20, 240, 90], [255, 0, 160]]), np.ones((16, 16))).astype(np.uint8)


def saved(image, kind, **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("mode", "kind"), [("L", "BMP"), ("P", "PNG"), ("RGBA", "PNG"), ("CMYK", "TIFF"), ("RGB", "TIFF")]
)
def test_every_colour_mode_gives_the_same_picture(mode, kind):
    assert np.array_equal(images.to_grey(images.decode(saved(Image.fromarray(GREY).convert(mode), kind), "x")), GREY)


@pytest.mark.parametrize("bits", [12, 16])
def test_deep_grey_images_keep_their_top_bits(bits):
    assert np.array_equal(images.decode(saved(Image.fromarray(GREY.astype(np.uint16) << bits - 8), "PNG"), "x"), GREY)


def test_exif_rotation_is_applied_once():
    exif = Image.Exif()
    exif[0x0112] = 6
    turned = images.decode(saved(Image.fromarray(np.rot90(GREY)), "JPEG", exif=exif, quality=100), "x")
    assert np.abs(turned.astype(int) - GREY).max() <= 1


@pytest.mark.parametrize("kind", ["JPEG", "PNG"])
@pytest.mark.parametrize("kept", [0, 0.1, 0.8])
def test_a_cut_file_is_an_error_not_a_grey_picture(rng, kind, kept):
    content = saved(Image.fromarray(rng.integers(0, 255, (64, 64), np.uint8)), kind)
    with pytest.raises(PcbError, match="board.jpg is not a readable image"):
        images.decode(content[: int(len(content) * kept)], "board.jpg")


def test_colour_survives_encoding(rng):
    image = rng.integers(0, 255, (5, 7, 3), np.uint8)
    assert np.array_equal(images.decode(images.encode(image, ".png"), "x"), image)


@pytest.mark.parametrize("scale", [0.3, 0.5, 0.7, 0.72, 0.75, 0.9])
def test_a_line_of_one_pixel_shows_at_every_scale_wherever_it_lies(scale):
    lines = np.repeat(255 * np.eye(100, dtype=np.uint8)[:, None], 10, 1)
    assert min(images.resize(line, scale).max() for line in lines) >= 0.4 * scale * 255


@pytest.mark.parametrize("size", [(96, 64), (97, 63)])
@pytest.mark.parametrize("orientation", [1, 6])
def test_a_jpeg_decoded_small_and_grey_is_the_resized_picture(rng, tmp_path, size, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    Image.fromarray(rng.integers(0, 255, (6, 6, 3), np.uint8)).resize(size).save(
        tmp_path / "a.jpg", exif=exif, quality=95
    )
    quick, plain = (
        images.load(each, True, lambda *_: 0.5) for each in (tmp_path / "a.jpg", images.load(tmp_path / "a.jpg").pixels)
    )
    assert quick[1:] == plain[1:] and np.abs(quick.pixels.astype(int) - plain.pixels).mean() < 1


def test_a_file_of_several_pictures_is_refused():
    with pytest.raises(PcbError, match="holds several pictures"):
        images.decode(saved(Image.fromarray(GREY), "TIFF", save_all=True, append_images=[Image.fromarray(GREY)]), "x")
