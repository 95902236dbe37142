"""What `Inspector` finds on the real boards that the `general` study held out, from their photos as they were taken.

The study sees these boards already resized, and stops at the network's calls. This adds the matching of scale and the
checks of quality. Each reference is a simulated second capture. docs/inspection.md has the commands.
"""

import argparse
from collections import Counter

from pcbcore import layout
from pcbcore.augment.render import repaired
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Boxes
from pcbcore.config import load_params
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.splits import Split
from pcbcore.datasets.store import Dataset
from pcbcore.evaluation.verdicts import Tally, sort_calls, verdict_figures
from pcbcore.files import read_json
from pcbcore.inference import Inspector


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", help="instead of the bundled one")
    parser.add_argument("--side", choices=["val", "test"], default="test")
    options = parser.parse_args()

    params, inspector, split = load_params(), Inspector.load(options.model), Split("held-out", "none", {})
    sides = read_json(layout.PUBLISHED / "general/provenance.json")["datasets"]["general"]["split"]
    for name in ("deeppcb", "pku-sample"):
        dataset = Dataset(layout.dataset(name))
        data = Prepared(dataset, [], split, params.datasets[name].recapture or params.datasets["general"].recapture)
        boards, good, mended = [], [], Counter()
        for record in (dataset.records[image] for image in sides[options.side] if image in dataset.records):
            sample, truth = Sample.plain(record), record.boxes.xyxy
            image, reference = data.inputs(sample, True)
            result = inspector.inspect(image, reference)
            calls = Boxes.of([defect[2:6] for defect in result.defects], [0] * len(result.defects))
            scores = sort_calls(record.boxes, calls)
            counts = (len(truth), (scores.defects == 0).sum(), len(scores.false))
            boards.append(Tally(result.verdict, *(counts if result.verdict != "error" else (0, 0, 0))))
            template = data.template(sample)
            good.append(Tally(inspector.inspect(template, reference).verdict, 0, 0, 0))
            mended[inspector.inspect(repaired(image, template, truth), reference).verdict] += 1
        print(f"{name}: {len(boards)} boards, {sum(board.defects for board in boards)} defects")
        for key, value in verdict_figures(boards, good, params.evaluate).items():
            print(f"  {key}: {value:.3g}")
        print(f"  with each defect patched over from the template: {dict(mended)}")


if __name__ == "__main__":
    main()
