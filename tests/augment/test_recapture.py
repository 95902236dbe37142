from dataclasses import replace

import numpy as np
import pytest

from pcbcore import images
from pcbcore.alignment.align import align
from pcbcore.alignment.views import Views
from pcbcore.augment.recapture import unedited
from pcbcore.boxes import Boxes
from pcbcore.datasets.store import Contents, Dataset, Entry, pack
from pcbcore.errors import PcbError


def test_each_image_gets_a_capture_of_its_own_that_aligns(data, params):
    second = replace(data, recapture=params.datasets["pku"].recapture)
    first, other = data.side("test")[:2]
    assert np.array_equal(second.reference(first), second.reference(first))
    assert not np.array_equal(second.reference(first), second.reference(other))
    image, reference = second.inputs(first, True)
    assert not np.array_equal(reference, data.reference(first))
    assert align(Views(image), Views(reference), 0.8).unmatched_share < 0.02


def test_a_missing_template_is_rebuilt_from_another_edit_of_the_photo(tmp_path, rng):
    photo, entries = rng.integers(0, 200, (90, 120), np.uint8), []
    for name, board, x in (("a", "1", 10), ("b", "1", 15), ("c", "1", 80), ("alone", "2", 50)):
        edited = photo.copy()
        edited[20:40, x : x + 20] = 255
        entries.append(Entry(name, board, images.encode(edited, ".png"), Boxes.of([x, 20, x + 20, 40], [0]), None))
    pack(Contents(("spur",), "", True, entries), tmp_path / "edits.zip")
    dataset = Dataset(tmp_path / "edits.zip")
    assert np.array_equal(unedited(dataset, dataset.records["a"]), photo)
    with pytest.raises(PcbError, match="alone has no reference"):
        unedited(dataset, dataset.records["alone"])
