from pathlib import Path

import pytest
from ruamel.yaml import YAML

from pcbcore.config import Params, Run, load_params
from pcbcore.errors import PcbError

SHIPPED = Path(__file__).parents[1] / "params.yaml"


def test_every_preset_is_valid_as_the_active_study():
    shipped = load_params(SHIPPED).model_dump()
    for name, preset in shipped["studies"].items():
        assert Params.model_validate(shipped | {"study": preset}).study.name == name


@pytest.mark.parametrize("study", sorted(SHIPPED.parent.glob("reports/published/*")), ids=lambda path: path.name)
def test_the_params_of_a_published_study_still_open(study):
    assert load_params(study / "params.yaml").study.name == study.name


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (
            {"schedules.cpu.learning_rat": 0.1},
            r"schedules.cpu: unknown key 'learning_rat'; the keys are: .*learning_rate",
        ),
        ({"trian": {}}, "unknown key 'trian'"),
        ({"schedules.cpu.steps": 0}, r"schedules.cpu.steps: .*greater than 0 \(got 0\)"),
        ({"schedules.cpu.steps": True}, "schedules.cpu: steps must be a number"),
        ({"schedules.cpu.optimizer": "adam"}, "schedules.cpu.optimizer: .*'adamw' or 'sgd'"),
        ({"inference.tile_px": 1000}, "multiple of 32"),
        ({"schedules.cpu.clean_share": 0.9}, "add up to more than 1"),
        ({"study.variants": ["yolo"]}, "study.variants: 'yolo' is not one of: .*yolov5s"),
        ({"study.seeds": [0, 0]}, "study.seeds: .*only once"),
        ({"study.repeated": ["cgn"], "study.repeat_seeds": [0]}, "same <dataset>-<variant>-<seed>"),
        ({"study.repeat_seeds": [1]}, "repeated must name"),
        ({"variants.cgn.loss.gains": {"box": 1}}, "exactly: box, label, objectness"),
        ({"variants.yolov5s.loss.nwd_px": 12}, "no effect"),
        ({"variants.yolov8n.scale_factor": 2}, "no effect while fit_px"),
        ({"variants.cgn.augment": "mosaic"}, "variants.cgn.augment: 'mosaic' is not one of"),
        ({"study.datasets": ["pku"], "datasets.pku.recapture": None}, "loupe-ref would compare"),
        ({"study.datasets": ["pku"], "inference.alignment": None}, "loupe-ref needs alignment"),
        ({"study.viewpoints": True, "inference.alignment": None}, "loupe-ref needs inference.alignment"),
        ({"study.datasets": ["pku"], "study.variants": ["vr-yolo"], "study.protocol": "cgn"}, "must be their recipe"),
    ],
)
def test_faulty_params_are_refused_naming_the_key(raw_params, tmp_path, changes, expected):
    YAML(typ="safe").dump(raw_params(changes), tmp_path / "params.yaml")
    with pytest.raises(PcbError, match=expected):
        load_params(tmp_path / "params.yaml")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_params_as_windows_saves_them(tmp_path, encoding):
    (tmp_path / "params.yaml").write_text(SHIPPED.read_text(), encoding, newline="\r\n")
    assert load_params(tmp_path / "params.yaml") == load_params(SHIPPED)


def test_exponent_without_a_dot_is_a_number(tmp_path):
    (tmp_path / "params.yaml").write_text(SHIPPED.read_text().replace("weight_decay: 0.0005", "weight_decay: 1e-5"))
    assert load_params(tmp_path / "params.yaml").schedules["paper"].weight_decay == 0.00001


def test_a_repeated_key_is_refused(tmp_path):
    (tmp_path / "params.yaml").write_text(SHIPPED.read_text() + "benchmark: {}\n")
    with pytest.raises(PcbError, match="duplicate key"):
        load_params(tmp_path / "params.yaml")


def test_a_variant_can_see_a_data_set_at_a_finer_scale(params):
    assert [params.view(Run("pku", name, 0)).scale for name in ("loupe-ref", "loupe-ref-fine")] == [0.5, 0.75]


def test_repeated_variants_get_further_seeds(make_params):
    study = make_params(
        {"study.variants": ["cgn", "loupe"], "study.repeated": ["cgn"], "study.repeat_seeds": [1]}
    ).study
    assert study.runs == [Run("synthetic", "cgn", 0), Run("synthetic", "cgn", 1), Run("synthetic", "loupe", 0)]
