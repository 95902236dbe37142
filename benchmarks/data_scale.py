"""Time and peak memory of the pipeline on a team's own folder, at two sizes of small images and two of large ones.

Run it from the checkout, on an idle Linux machine. It generates its boards, and needs about 8 GB of scratch space.
"""

import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from ruamel.yaml import YAML
from stopwatch import cost_of

CASES = [(1500, 640, 640), (15_000, 640, 640), (135, 3000, 2000), (693, 3000, 2000)]  # images, width, height
IMAGES_A_BOARD, CACHE_MB, STEPS = 25, 500, 100
STAGES = {"fetch": ["mine"], "augment": ["mine"], "split": ["mine"], "train": ["mine", "loupe", "0"]}


def write_folder(folder: Path, count: int, width: int, height: int) -> None:
    """YOLO labels, and no word on which board an image shows. A board is a patchwork of a few generated designs."""
    import cv2
    import numpy as np

    from pcbcore.datasets.synthetic.camera import PALETTES, photograph, scan
    from pcbcore.datasets.synthetic.design import draw_design

    rng = np.random.default_rng(0)
    designs = [draw_design(640, rng) for _ in range(12)]
    photos = [scan(each, rng) if width == 640 else photograph(each, PALETTES[0], rng) for each in designs]
    folder.mkdir()
    (folder / "classes.txt").write_text("pin_hole")
    for number in range(count):
        if number % IMAGES_A_BOARD == 0:
            corners = rng.integers(0, 480, (height // 160 + 1, width // 160 + 1, 2))
            rows = [[photos[rng.integers(12)][y : y + 160, x : x + 160] for x, y in row] for row in corners]
            board = np.vstack([np.hstack(row) for row in rows])[:height, :width]
        image, spots = board.copy(), rng.uniform(0.1, 0.9, (6, 2))
        for spot in (spots * (width, height)).astype(int).tolist():
            cv2.circle(image, spot, 5, (128,) * 3, -1)
        cv2.imwrite(folder / f"{number}.jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 85])
        (folder / f"{number}.txt").write_text("".join(f"0 {x} {y} {30 / width} {30 / height}\n" for x, y in spots))


def main() -> None:
    params = YAML(typ="safe").load(Path("params.yaml"))
    params["study"] = params["studies"]["demo"] | {"datasets": ["mine"], "variants": ["loupe"], "schedule": "cpu"}
    params["schedules"]["cpu"] |= {"steps": STEPS, "validations": 1, "validation_images": 4}
    params["variants"]["loupe"]["mistakes"], params["train"]["cache_mb"] = None, CACHE_MB
    for count, width, height in CASES:
        with tempfile.TemporaryDirectory() as scratch:
            with ProcessPoolExecutor(1) as pool:  # a child's peak memory starts from its parent's
                pool.submit(write_folder, Path(scratch, "boards"), count, width, height).result()
            params["own"]["datasets"] = {"mine": {"path": "boards", "scale": 1 if width == 640 else 0.5}}
            YAML().dump(params, Path(scratch, "params.yaml"))
            commands = {"check": [Path(sys.executable).with_name("pcbcore"), "check", "mine"]}
            commands |= {
                name: [sys.executable, Path(f"stages/{name}.py").absolute(), *words] for name, words in STAGES.items()
            }
            costs = {name: cost_of(command, Path(scratch)) for name, command in commands.items()}
            assert not any(cost.status for cost in costs.values()), costs
            shown = (f"{name} {cost.seconds:.1f} s, {cost.peak_mb:.0f} MB" for name, cost in costs.items())
            print(f"{count} images of {width}x{height}: {'; '.join(shown)}", flush=True)


if __name__ == "__main__":
    main()
