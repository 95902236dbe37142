import numpy as np
import pandas as pd

from pcbcore import images
from pcbcore.datasets.synthetic.camera import PALETTES, photograph
from pcbcore.datasets.synthetic.design import draw_design


def test_a_folder_goes_from_one_entry_to_a_report_and_a_model_and_dvc_notices_changes(new_project, tmp_path):
    folder, rng = tmp_path / "my <boards>", np.random.default_rng(0)
    folder.mkdir()
    for number in range(4):
        photo = photograph(draw_design(256, rng), PALETTES[0], rng)
        (folder / f"{number}.jpg").write_bytes(images.encode(photo, ".jpg"))
        (folder / f"{number}.txt").write_text(f"0 0.{number + 2} 0.5 0.1 0.1\n1 0.8 0.2 0.1 0.1")
    (folder / "classes.txt").write_text("=1+1\n<b>$x_|$</b>")
    variant = {"study.variants": ["loupe"], "inference.min_score": 0.0008}
    project = new_project(
        variant | {"own.datasets.mine": {"path": str(folder), "scale": 1}, "study.datasets": ["mine"]}
    )
    project.run("dvc", "repro")
    page = (project.root / "reports/latest/README.md").read_text()
    assert "read as yolo" in page and "&#60;b&#62;" in page and "<b>" not in page and "<boards>" not in page
    assert set(pd.read_csv(project.root / "runs/evaluations/mine-loupe-0/test.csv.gz")["label"]) == {
        "'=1+1",
        "<b>$x_|$</b>",
    }
    model = "runs/models/mine-loupe-0.safetensors"
    inspect = "pcbcore", "inspect", folder, "--model", model, "--out", tmp_path / "out"
    assert "4 review" in project.run(*inspect, status=1)
    assert "missed 100% of its validation defects" in (tmp_path / "out/boards.csv").read_text()
    assert "4 pass" in project.run(*inspect, "--threshold", "0.5", "--replace")
    project.commit()
    project.run("pcbcore", "publish")
    project.run("pcbcore", "verify", "reports/published/demo")
    assert project.stages_run("repro") == set()

    (folder / "classes.txt").write_text("short")
    assert "0.txt, line 2: class 1 is unknown" in project.run("dvc", "repro", status=255)
    (folder / "classes.txt").write_text("short\nspur")
    assert "DIFFERENT: the data mine has the digest" in project.run(
        "pcbcore", "verify", "reports/published/demo", status=1
    )
