"""A look at what each recipe makes."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from pcbcore.augment.render import picture
from pcbcore.augment.samples import Sample
from pcbcore.datasets.store import Dataset
from pcbcore.reporting.drawing import panel, sheet

COLUMNS, SIDE_PX = 6, 220


def contact_sheet(dataset: Dataset, samples: Sequence[Sample], rng: np.random.Generator) -> bytes:
    recipes = defaultdict(list)
    for sample in samples:
        recipes[sample.recipe].append(sample)
    rows = []
    for recipe, members in recipes.items():
        chosen = [members[index] for index in rng.permutation(len(members))[:COLUMNS]]
        panels = [
            panel(picture(dataset, sample), SIDE_PX, sample.image, sample.boxes(dataset.records[sample.image].boxes))
            for sample in chosen
        ]
        rows.append((f"recipe {recipe}: {len(members)} samples", panels))
    return sheet(rows)
