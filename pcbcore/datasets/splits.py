"""Which images train a model, which tune it, and which test it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import combinations, product
from pathlib import Path
from typing import Self, get_args

import numpy as np

from pcbcore.augment.samples import Sample
from pcbcore.config import PLAIN, Protocol, Shares, SplitSettings
from pcbcore.datasets.store import Dataset, Record, Side
from pcbcore.errors import PcbError
from pcbcore.files import read_json, write_json

Sides = dict[Side, list[str]]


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
        sides = (
            _official(records, settings.held_out, rng)
            if all(record.listed for record in records)
            else _by_board_in_each_part(records, settings.held_out, rng)
        )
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
        check_no_leak(part, dataset)
    return split


def check_no_leak(split: Split, dataset: Dataset) -> None:
    """Images are compared by content, so a copy under another name is found too."""
    found = {side: {dataset.records[name].image: name for name in names} for side, names in split.sides.items()}
    leaks = [
        f"{found[first][key]} ({first}) and {found[second][key]} ({second})"
        for first, second in combinations(found, 2)
        for key in sorted(found[first].keys() & found[second].keys())
    ]
    if leaks:
        raise PcbError("\n  ".join([f"{dataset.name}: the same source image is on two sides of the split:", *leaks]))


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
        names = rng.permutation([record.name for record in records if record.board not in boards]).tolist()
        val = max(round(len(names) * settings.held_out.val), 1)
        test = sorted(record.name for record in records if record.board in boards)
        folds.append({"train": sorted(names[val:]), "val": sorted(names[:val]), "test": test})
    return folds


def _by_board_in_each_part(records: list[Record], shares: Shares, rng: np.random.Generator) -> Sides:
    parts = [
        _by_board([record for record in records if record.part == part], shares, rng)
        for part in dict.fromkeys(record.part for record in records)
    ]
    return {side: [name for part in parts for name in part[side]] for side in get_args(Side)}


def _by_board(records: list[Record], shares: Shares, rng: np.random.Generator) -> Sides:
    """In a shuffled order, take each board that brings a side closer to its share of the images."""
    sizes = Counter(record.board for record in records)
    if len(sizes) < 3:
        raise PcbError(
            f"holding boards out takes three boards, and there are {len(sizes)}; "
            f"the vr protocol splits by image, sharing boards"
        )
    left: list[str] = rng.permutation(sorted(sizes)).tolist()
    boards: dict[Side, list[str]] = {}
    goals: list[tuple[Side, float, int]] = [("test", shares.test, 2), ("val", shares.val, 1)]
    for side, share, reserved in goals:
        taken: list[str] = []
        missing = share * len(records)
        for board in left:
            if sizes[board] < 2 * missing and len(left) - len(taken) > reserved:
                taken.append(board)
                missing -= sizes[board]
        boards[side] = taken or [min(left, key=sizes.__getitem__)]
        left = [board for board in left if board not in boards[side]]
    boards["train"] = left
    return {side: [record.name for record in records if record.board in boards[side]] for side in get_args(Side)}
