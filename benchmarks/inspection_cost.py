"""Time and memory of `pcbcore inspect` on generated boards: the first result, long batches, and whole panels.

Run it on an idle Linux machine. It needs Chromium, and no data.
"""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from stopwatch import cost_of

PANEL_SIDES_PX, BATCHES, TILE_PX = (4000, 8000, 16000), (1, 100, 1000), 1000


def write_panel(side: int, folder: Path) -> None:
    """A scan made of a few designs in random places and turns, with defects in one; the image is slightly askew."""
    import cv2
    import numpy as np

    from pcbcore.datasets.synthetic.camera import scan
    from pcbcore.datasets.synthetic.defects import add_defects
    from pcbcore.datasets.synthetic.design import draw_design

    rng, count = np.random.default_rng(0), side // TILE_PX
    designs = [draw_design(TILE_PX, rng) for _ in range(5)]
    tiles = [np.rot90(scan(design, rng), turn) for design in designs for turn in range(4)]
    panel = np.block([[tiles[index] for index in row] for row in rng.integers(len(tiles), size=(count, count))])
    panel[TILE_PX : 2 * TILE_PX, TILE_PX : 2 * TILE_PX] = tiles[0]
    cv2.imwrite(folder / "good.png", panel)
    panel[TILE_PX : 2 * TILE_PX, TILE_PX : 2 * TILE_PX] = scan(add_defects(designs[0], 7, rng)[0], rng)
    pose = cv2.getRotationMatrix2D((side / 2, side / 2), 0.5, 1)
    cv2.imwrite(folder / "panel.png", cv2.warpAffine(panel, pose, (side, side), borderValue=255))


def cases(folder: Path) -> Iterator[tuple[str, Path, Path]]:
    subprocess.run([Path(sys.executable).with_name("pcbcore"), "samples", folder / "demo"], check=True, stdout=2)
    photos = sorted((folder / "demo/boards").iterdir())
    for count in BATCHES:
        (folder / str(count)).mkdir()
        for number in range(count):
            (folder / f"{count}/{number:04}.jpg").hardlink_to(photos[number % len(photos)])
        yield f"{count} of 768x768", folder / str(count), folder / "demo/good.jpg"
    for side in PANEL_SIDES_PX:
        with ProcessPoolExecutor(1) as pool:  # a child's peak memory starts from its parent's
            pool.submit(write_panel, side, folder).result()
        yield f"a panel of {side}x{side}", folder / "panel.png", folder / "good.png"


def page_seconds(page: Path) -> tuple[float, float]:
    """In Chromium: to open the page, and to take one decision."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update"]
        tab = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags).new_page()
        start = time.perf_counter()
        tab.goto(page.as_uri())
        opened = time.perf_counter()
        for _ in range(50):
            tab.keyboard.press("a")
            tab.evaluate("new Promise(requestAnimationFrame)")
        return opened - start, (time.perf_counter() - opened) / 50


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        out = Path(scratch) / "out"
        for name, images, reference in cases(Path(scratch)):
            command = [Path(sys.executable).with_name("pcbcore"), "inspect", images, "--reference", reference]
            cost = cost_of([*command, "--out", out, "--replace"], Path(scratch))
            page_mb, calls = (
                (out / "report.html").stat().st_size / 1e6,
                (out / "defects.csv").read_text().count("\n") - 1,
            )
            found = f"a page of {page_mb:.1f} MB; {calls} calls; {cost.output.splitlines()[0]}"
            print(f"{name}: {cost.seconds:.2f} s, {cost.peak_mb:.0f} MB, {found}", flush=True)
            if name.startswith(f"{BATCHES[-1]} "):
                print(
                    "  its page opens in {:.2f} s, and a decision takes {:.3f} s".format(
                        *page_seconds(out / "report.html")
                    )
                )


if __name__ == "__main__":
    main()
