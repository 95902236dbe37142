"""Which images train a model, which tune it, and which test it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import product
from pathlib import Path
from typing import NamedTuple, Self, get_args

import numpy as np

from pcbcore.augment.samples import Sample
from pcbcore.datasets.store import Dataset, Record, Side
from pcbcore.errors import PcbError
from pcbcore.files import read_json, write_json
from pcbcore.settings.data import PLAIN, Protocol, Shares, SplitSettings

Sides = dict[Side, list[str]]
SHOWN_FILES = 4


@dataclass(frozen=True)
class Split:
    """`sides` names samples of one `recipe`: plain images, except where the `cgn` protocol splits crops.

    With `folds`, each has sides of its own, and `sides` holds only what is tested: every image.
    """

    protocol: str
    recipe: str
    sides: Sides
    folds: list[Sides] = field(default_factory=list)

    def parts(self) -> list[Self]:
        return [replace(self, sides=sides, folds=[]) for sides in self.folds] or [self]

    def save(self, path: Path) -> None:
        write_json(path, asdict(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        return cls(**read_json(path))

    def members(self, samples: Sequence[Sample], side: Side) -> list[Sample]:
        names = set(self.sides[side])
        return sorted(sample for sample in samples if sample.name in names)

    def training(self, samples: Sequence[Sample], recipe: str) -> list[Sample]:
        """A recipe's samples follow their source image."""
        if recipe == self.recipe:
            return self.members(samples, "train")
        names = set(self.sides["train"])
        return [sample for sample in samples if sample.recipe == recipe and sample.image in names]

    def sharing(self, samples: Sequence[Sample]) -> dict[str, int]:
        """How many of the test side's boards and source images also occur in training."""
        counts = Counter[str]()
        for part, kind in product(self.parts(), ("board", "image")):
            train, test = ({getattr(each, kind) for each in part.members(samples, side)} for side in ("train", "test"))
            counts.update({f"test_{kind}s": len(test), f"shared_{kind}s": len(test & train)})
        return dict(counts)


def make_split(
    dataset: Dataset, samples: Sequence[Sample], protocol: Protocol, settings: SplitSettings, crop_recipe: str | None
) -> Split:
    """`crop_recipe` names the samples that CGN expands this data set to, if it does."""
    rng = np.random.default_rng(settings.seed)
    records = list(dataset.records.values())
    recipe, folds = PLAIN, []
    if protocol == "folds":
        folds = _in_folds(records, settings, rng)
        sides: Sides = {"train": [], "val": [], "test": list(dataset.records)}
    elif protocol == "held-out":
        sides = _held_out(dataset, settings.held_out, rng)
    elif dataset.own and (protocol == "vr" or crop_recipe is None):
        sides = _by_original(dataset, getattr(settings, protocol), rng)
    elif protocol == "vr":
        sides = _at_random(_by_label(records), settings.vr, rng)
    elif crop_recipe is None:
        sides = _at_random([list(dataset.records)], settings.cgn, rng)
    else:
        recipe = crop_recipe
        sides = _at_random([[sample.name for sample in samples if sample.recipe == recipe]], settings.cgn_expanded, rng)

    split = Split(protocol, recipe, {side: sorted(names) for side, names in sides.items()}, folds)
    for part, side in product(split.parts(), split.sides):
        if not any(len(dataset.records[sample.image].boxes) for sample in part.members(samples, side)):
            raise PcbError(
                f"the {protocol} protocol leaves {dataset.name} no defects on the {side} side; "
                f"add images or change the shares under split"
            )
    for part in split.parts() if recipe == PLAIN else ():
        check_no_leak(part.sides, dataset)
    return split


class Leak(NamedTuple):
    what: str
    files: Sides

    def __str__(self) -> str:
        shown = [
            f"{', '.join(names[:SHOWN_FILES])}{', …' * (len(names) > SHOWN_FILES)} ({side})"
            for side, names in self.files.items()
        ]
        return f"{self.what}: {' and '.join(shown)}"


def find_leaks(sides: Sides, dataset: Dataset, boards: bool) -> list[Leak]:
    """Images are compared by content, so a copy under another name is found too."""
    groups: dict[tuple[str, str], Sides] = defaultdict(dict)
    for side, names in sides.items():
        for record in map(dataset.records.__getitem__, names):
            key = (
                (f"the board '{record.board}'", "")
                if boards
                else ("the same source image", record.original or record.image)
            )
            groups[key].setdefault(side, []).append(record.name)
    return [Leak(what, files) for (what, _), files in groups.items() if len(files) > 1]


def check_no_leak(sides: Sides, dataset: Dataset, boards: bool = False, advice: str = "") -> None:
    if leaks := find_leaks(sides, dataset, boards):
        raise PcbError(
            "\n  ".join([f"{dataset.name}: the split leaks, as these are on two sides of it:", *map(str, leaks)])
            + advice
        )


def listed_sides(dataset: Dataset) -> Sides:
    """The split that comes with the data. If that names some images, the others train."""
    records = dataset.records.values()
    if len({record.listed or "train" for record in records}) < 2:
        return {}
    return {side: [record.name for record in records if (record.listed or "train") == side] for side in get_args(Side)}


def _held_out(dataset: Dataset, shares: Shares, rng: np.random.Generator) -> Sides:
    records, listed = list(dataset.records.values()), listed_sides(dataset)
    if not listed:
        return _by_board_in_each_part(records, shares, rng)
    if not dataset.own:
        return _official(records, shares, rng)
    check_no_leak(listed, dataset, True, f"\nMove those files, or set own.datasets.{dataset.name}.ignore_split: true")
    if listed["val"] and listed["test"]:
        return listed
    rest = _by_board([dataset.records[name] for name in listed["train"]], shares, rng, ["val"])
    return rest | {"test": listed["test"] or listed["val"]}


def _by_original(dataset: Dataset, shares: Shares, rng: np.random.Generator) -> Sides:
    """At random, with the copies of one photo together, and a photo with defects on each side however few there are."""
    copies = defaultdict(list)
    for record in dataset.records.values():
        copies[record.original].append(record)
    defective, clean = (
        [first for first, records in copies.items() if any(len(record.boxes) for record in records) == kind]
        for kind in (True, False)
    )
    if len(defective) < 3:
        raise PcbError(
            f"{dataset.name} needs three or more photos with defects, or of good boards, and has {len(defective)}"
        )
    least = Shares(val=max(shares.val, 1 / len(defective)), test=max(shares.test, 1 / len(defective)))
    sides = _at_random([defective, clean], least, rng)
    return {side: [record.name for first in firsts for record in copies[first]] for side, firsts in sides.items()}


def _at_random(strata: list[list[str]], shares: Shares, rng: np.random.Generator) -> Sides:
    sides: Sides = {"train": [], "val": [], "test": []}
    for stratum in strata:
        names = rng.permutation(stratum).tolist()
        test, val = round(len(names) * shares.test), round(len(names) * shares.val)
        sides["test"] += names[:test]
        sides["val"] += names[test : test + val]
        sides["train"] += names[test + val :]
    return sides


def _by_label(records: list[Record]) -> list[list[str]]:
    """A stratum a label where each image shows one kind of defect, as in PKU; else one stratum."""
    strata = defaultdict(list)
    for record in records:
        strata[frozenset(record.boxes.labels.tolist())].append(record.name)
    return (
        list(strata.values()) if all(len(labels) <= 1 for labels in strata) else [[record.name for record in records]]
    )


def _official(records: list[Record], shares: Shares, rng: np.random.Generator) -> Sides:
    names = rng.permutation([record.name for record in records if record.listed == "train"]).tolist()
    val = max(round(len(names) * shares.val), 1)
    return {
        "train": names[val:],
        "val": names[:val],
        "test": [record.name for record in records if record.listed == "test"],
    }


def _in_folds(records: list[Record], settings: SplitSettings, rng: np.random.Generator) -> list[Sides]:
    """The largest board first, each into the smallest fold so far. Validation takes images of the training boards."""
    sizes, tested = Counter(record.board for record in records), [set[str]() for _ in range(settings.folds or 0)]
    if len(sizes) < len(tested):
        raise PcbError(f"split.folds is {len(tested)}, but there are only {len(sizes)} boards")
    for board in sorted(sizes, key=lambda board: (-sizes[board], board)):
        min(tested, key=lambda boards: sum(map(sizes.__getitem__, boards))).add(board)
    folds: list[Sides] = []
    for boards in tested:
        rest = [record for record in records if record.board not in boards]
        photos = rng.permutation(list(dict.fromkeys(record.original or record.name for record in rest))).tolist()
        chosen = set(photos[: max(round(len(photos) * settings.held_out.val), 1)])
        val = {record.name for record in rest if (record.original or record.name) in chosen}
        test = sorted(record.name for record in records if record.board in boards)
        folds.append({"train": sorted({record.name for record in rest} - val), "val": sorted(val), "test": test})
    return folds


def _by_board_in_each_part(records: list[Record], shares: Shares, rng: np.random.Generator) -> Sides:
    parts = [
        _by_board([record for record in records if record.part == part], shares, rng)
        for part in dict.fromkeys(record.part for record in records)
    ]
    return {side: [name for part in parts for name in part[side]] for side in get_args(Side)}


def _by_board(
    records: list[Record], shares: Shares, rng: np.random.Generator, held: Sequence[Side] = ("test", "val")
) -> Sides:
    """In a shuffled order, take each board that brings a side closer to its share of the images."""
    sizes = Counter(record.board for record in records)
    if len(sizes) <= len(held):
        raise PcbError(
            f"holding boards out takes three boards, and there are {len(sizes) + 2 - len(held)}. Add boards; or set "
            "study.protocol to vr, which splits by image, and then the scores hold only for these very designs"
        )
    left: list[str] = rng.permutation(sorted(sizes)).tolist()
    boards: dict[Side, list[str]] = {}
    for side, reserved in zip(held, range(len(held), 0, -1), strict=True):
        taken: list[str] = []
        missing = getattr(shares, side) * len(records)
        for board in left:
            if sizes[board] < 2 * missing and len(left) - len(taken) > reserved:
                taken.append(board)
                missing -= sizes[board]
        boards[side] = taken or [min(left, key=sizes.__getitem__)]
        left = [board for board in left if board not in boards[side]]
    boards["train"] = left
    return {
        side: [record.name for record in records if record.board in boards.get(side, ())] for side in get_args(Side)
    }
