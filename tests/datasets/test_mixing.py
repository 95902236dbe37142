from collections import Counter

import numpy as np

from pcbcore.augment.samples import Sample
from pcbcore.boxes import Boxes
from pcbcore.datasets.mixing import mix
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.splits import make_split
from pcbcore.datasets.store import Contents, Dataset, Entry, pack
from pcbcore.evaluation.sets import unshifted_sets
from pcbcore.images import encode
from pcbcore.models.spec import Card, View
from pcbcore.training.sites import Sites
from pcbcore.training.sources import Sources


def test_each_part_keeps_its_labels_holds_boards_out_and_gets_half_the_crops(data, params, tmp_path, rng):
    pictures = (encode(rng.integers(0, 255, (200, 300), np.uint8), ".png") for _ in range(3))
    entries = [
        Entry(f"{n}.png", str(n), each, Boxes.of([20, 40, 60, 80], [0]), None) for n, each in enumerate(pictures)
    ]
    pack(Contents(("spur",), "", False, entries), tmp_path / "few.zip")
    pack(mix([(data.dataset, 1), (Dataset(tmp_path / "few.zip"), 0.5)]), tmp_path / "both.zip")
    both = Dataset(tmp_path / "both.zip")
    record = both.records["0.png"]
    assert (both.labels[record.boxes.labels[0]], record.width, *record.boxes.xyxy[0]) == ("spur", 150, 10, 20, 30, 40)

    samples = [Sample.plain(record) for record in both.records.values()]
    mixed = Prepared(both, samples, make_split(both, samples, "held-out", params.split, None))
    assert {name: len(test) for name, test in unshifted_sets(mixed).items()} == {
        "test": 4,
        "test-few": 1,
        "test-synthetic": 3,
    }
    card = Card(network=params.network("loupe"), labels=both.labels, view=View(scale=1, fit_px=None, grid=1), origin={})
    sites = Sites(Sources(mixed, card, None, 9), mixed.side("train"), params.variants["loupe"], params.schedule, 0)
    assert 400 < Counter(sites.records[sites.choose(64, rng).sample].part for _ in range(1000))["few"] < 600
