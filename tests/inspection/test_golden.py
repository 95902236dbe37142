import numpy as np
import pytest
from typer.testing import CliRunner

from pcbcore import images
from pcbcore.cli.main import app
from pcbcore.datasets.synthetic.camera import PALETTES, photograph
from pcbcore.datasets.synthetic.defects import add_defects
from pcbcore.inspection.samples import on_a_bench


def golden(line, *options):
    return CliRunner().invoke(app, ["golden", str(line.folder), "--out", str(line.out / "good.png"), *options])


@pytest.mark.parametrize("count", [3, 6])
def test_boards_with_defects_give_a_reference_without_any(line, photos, inspector, count):
    rng = np.random.default_rng(3)
    for number, light in enumerate((1, 0.7, 1.2, 0.9, 1.1, 0.8)[:count]):
        photo = photograph(add_defects(photos.design, 3, rng)[0], PALETTES[0], rng)
        line.add(f"{number}.jpg", on_a_bench((photo * light).clip(0, 255).astype(np.uint8), rng))
    assert golden(line).exit_code == 0
    made, good = images.load(line.out / "good.png").pixels, on_a_bench(photos.good, rng)
    assert inspector.inspect(made, good).verdict == inspector.inspect(good, made).verdict == "pass"
    assert inspector.inspect(line.folder / "0.jpg", made).verdict == "fail"
    assert "pass --replace" in golden(line).output


@pytest.mark.parametrize(
    ("third", "cause"), [(None, "3 or more"), ("other", "another design"), ("bad", "is a copy of")]
)
def test_too_few_photos_of_the_design_are_refused(line, photos, third, cause):
    for number, name in enumerate(filter(None, ("good", "bad", third))):
        line.add(f"{number}.jpg", getattr(photos, name))
    result = golden(line)
    assert result.exit_code == 2 and cause in result.output and not line.out.exists()


def test_the_readmes_samples_give_the_verdicts_that_it_states(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(app, "samples demo").exit_code == 0
    result = CliRunner().invoke(app, "inspect demo/boards --reference demo/good.jpg --out demo/results")
    assert result.exit_code == 1 and "5 pass, 0 review, 4 fail, 0 error" in result.output
    assert "not empty" in CliRunner().invoke(app, "samples demo").output
