import copy
import math
from dataclasses import replace

import pytest
import torch

from pcbcore.config import Run
from pcbcore.errors import PcbError
from pcbcore.training.run import train
from pcbcore.training.trainer import Trainer

EVERY_STEP = {"train.checkpoint_s": 0}


def same_weights(first, second):
    return all(
        torch.equal(a, b)
        for a, b in zip(first.network.state_dict().values(), second.network.state_dict().values(), strict=True)
    )


@pytest.fixture
def steps_taken(monkeypatch):
    """Lists each step as it starts, and interrupts the first run before its fifth."""
    taken, step = [], Trainer.step

    def counted(self, batch):
        taken.append(self.steps_done)
        if len(taken) == 5:
            raise KeyboardInterrupt
        return step(self, batch)

    monkeypatch.setattr(Trainer, "step", counted)
    return taken


@pytest.mark.parametrize(
    ("variant", "optimizer"),
    [("cgn", "sgd"), ("vr-yolo", "adamw"), ("loupe-ref", "adamw"), ("vr-yolo-painted", "adamw")],
)
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(
    make_params, data, tmp_path, steps_taken, variant, optimizer
):
    params, run = make_params(EVERY_STEP | {"schedules.quick.optimizer": optimizer}), Run("synthetic", variant, 0)
    with pytest.raises(KeyboardInterrupt):
        train(params, run, data, tmp_path / "broken")
    resumed = train(params, run, data, tmp_path / "broken")
    assert steps_taken == [0, 1, 2, 3, 4, 4, 5]
    unbroken = train(params, run, data, tmp_path / "unbroken")
    assert same_weights(resumed, unbroken)
    assert [resumed.history[key] == unbroken.history[key] for key in ("losses", "validation")] == [True, True]


@pytest.mark.parametrize("change", ["params", "damage"])
def test_a_stale_or_damaged_checkpoint_is_not_resumed(make_params, data, tmp_path, steps_taken, change):
    run = Run("synthetic", "loupe", 0)
    with pytest.raises(KeyboardInterrupt):
        train(make_params(EVERY_STEP), run, data, tmp_path)
    if change == "damage":
        (checkpoint,) = tmp_path.iterdir()
        content = bytearray(checkpoint.read_bytes())
        content[len(content) // 2] ^= 1
        checkpoint.write_bytes(content)
    train(make_params({"schedules.quick.learning_rate": 0.001} if change == "params" else {}), run, data, tmp_path)
    assert steps_taken[5:] == [0, 1, 2, 3, 4, 5]


def test_another_seed_gives_other_weights(params, data, tmp_path):
    assert not same_weights(*(train(params, Run("synthetic", "loupe", seed), data, tmp_path) for seed in (0, 1)))


@pytest.mark.parametrize("variant", ["cgn", "vr-yolo", "loupe-ref", "ssd", "faster-rcnn"])
def test_the_paper_schedule_runs_on_full_frames(make_params, data, tmp_path, variant):
    few = {"steps": 2, "batch": 2, "validations": 1, "validation_images": 1}
    params = make_params({"study.schedule": "paper"} | {f"schedules.paper.{key}": value for key, value in few.items()})
    losses = train(params, Run("synthetic", variant, 0), data, tmp_path).history["losses"]
    assert all(len(values) == 2 and math.isfinite(sum(values)) for values in losses.values())


@pytest.mark.parametrize("variant", ["cgn", "vr-yolo", "loupe-ref"])
def test_bf16_starts_from_nearly_the_same_loss(make_params, data, tmp_path, variant):
    runs = [
        train(
            make_params({"train.precision": precision, "schedules.quick.steps": 1}),
            Run("synthetic", variant, 0),
            data,
            tmp_path,
        ).history
        for precision in ("fp32", "bf16")
    ]
    assert [history["precision"] for history in runs] == ["fp32", "bf16"]
    assert runs[1]["losses"]["box"] == pytest.approx(runs[0]["losses"]["box"], rel=0.15)


def test_loupe_learns(make_params, data, tmp_path):
    params = make_params(
        {
            "schedules.quick.steps": 250,
            "schedules.quick.canvas_px": 192,
            "schedules.quick.mosaics": [3],
            "schedules.quick.validation_images": 3,
        }
    )
    assert train(params, Run("synthetic", "loupe-ref", 0), data, tmp_path).history["validation"][-1]["map50"] > 0.3


def test_a_loss_that_is_not_finite_stops_the_run(make_params, data, tmp_path):
    with pytest.raises(PcbError, match="not finite at step 1"):
        train(make_params({"variants.loupe.loss.gains.box": 1e39}), Run("synthetic", "loupe", 0), data, tmp_path)


def test_painted_defects_alone_use_no_label_and_no_defective_image(make_params, data, tmp_path):
    painted = {"share": 0.5, "count": 60, "margin_px": 7, "margin_share": 0, "alone": True}
    params, run = make_params({"variants.loupe.painted": painted}), Run("synthetic", "loupe", 0)
    scrambled = copy.copy(data.dataset)
    other = data.dataset.records[data.split.sides["test"][0]]
    scrambled.records = {
        name: replace(record, boxes=other.boxes, image=other.image) for name, record in data.dataset.records.items()
    }
    assert same_weights(*(train(params, run, each, tmp_path) for each in (data, replace(data, dataset=scrambled))))
