"""One training run from start, or checkpoint, to a model and its history."""

import hashlib
import os
import sys
import time
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
import torch
from tqdm import tqdm

from pcbcore import bundled, hardware
from pcbcore.config import Params, Run
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.store import Record
from pcbcore.errors import PcbError
from pcbcore.evaluation.findings import calls_on, evenly
from pcbcore.evaluation.scores import COCO_IOUS, match
from pcbcore.inference.detector import Detector
from pcbcore.models.file import build
from pcbcore.models.network import Network
from pcbcore.models.spec import Card
from pcbcore.runtimes.torch_runtime import TorchRuntime
from pcbcore.settings.training import BUNDLED
from pcbcore.training import checkpoints, ranks
from pcbcore.training.mistakes import find_mistakes
from pcbcore.training.sampling import Batch, Batches
from pcbcore.training.sites import Sites
from pcbcore.training.sources import Sources
from pcbcore.training.starting import start_from
from pcbcore.training.trainer import Trainer, tune_process

MAX_LOADERS = 8


class Trained(NamedTuple):
    network: Network
    card: Card
    history: dict[str, Any]
    checkpoint: Path  # to delete once the results are stored


def train(params: Params, run: Run, data: Prepared, checkpoint_folder: Path) -> Trained:
    tune_process()
    variant, schedule, settings = params.variants[run.variant], params.schedule, params.train
    if variant.rate_share:
        schedule = schedule.model_copy(update={"learning_rate": schedule.learning_rate * variant.rate_share})
    compute = hardware.choose(settings.device, settings.precision)
    card, group = _card(params, run, data), ranks.current()
    if schedule.batch % group.size:
        raise PcbError(f"the schedule's batch of {schedule.batch} cannot be shared by {group.size} processes")
    taught = data.good_boards() if variant.painted and variant.painted.alone else data
    samples = taught.split.training(taught.samples, variant.augment)
    sources = Sources(taught, card, settings.monitor.alignment, settings.cache_mb, checkpoint_folder)
    sites = Sites(sources, samples, variant, schedule, run.seed)
    loss = variant.loss
    if loss is not None and loss.nwd_share and loss.nwd_px is None:
        loss = loss.model_copy(update={"nwd_px": sites.mean_box_px})

    torch.manual_seed(run.seed)
    network = build(card.network, len(card.labels))
    if start := _start(params, run):
        start_from(start, network, card)
    trainer = Trainer(network, loss, schedule, compute)
    identity = checkpoints.fingerprint(
        card, variant, loss, schedule, settings.monitor, samples, data.split, data.recapture, compute, group.size
    )
    checkpoint = checkpoint_folder / f"{run}-{identity}.pt"
    log: dict[str, Any] = {"seconds": 0.0, "losses": [], "validation": [], "mistakes": []}
    if state := group.from_first(checkpoints.load(checkpoint) if group.first else None):
        trainer.load_state_dict(state["trainer"])
        log = state["log"]
        print(f"{run} resumes after step {trainer.steps_done}", file=sys.stderr)

    started = saved = time.monotonic()
    earlier_s = log["seconds"]
    sites.prepare()
    sites.add_mistakes(log["mistakes"])
    due = {round(schedule.steps * (part + 1) / schedule.validations) for part in range(schedule.validations)}
    rounds = variant.mistakes.rounds if variant.mistakes else 0
    reviews = sorted({round(schedule.steps * (part + 1) / (rounds + 1)) for part in range(rounds)})
    progress = tqdm(
        _loader(Batches(sites, group), trainer.steps_done, reviews, compute.device),
        f"train {run}",
        schedule.steps,
        initial=trainer.steps_done,
        unit=" steps",
        smoothing=0.02,
        disable=not group.first,
        mininterval=0.5 if sys.stderr.isatty() else 15,
    )

    def detector() -> Detector:
        return Detector(TorchRuntime(trainer.average, compute), card, settings.monitor)

    for batch in progress:
        torch.manual_seed(run.seed * schedule.steps + trainer.steps_done)  # Faster R-CNN samples its proposals
        log["losses"].append(trainer.step(batch))
        if trainer.steps_done in due:
            scores = _validate(detector(), data, schedule.validation_images)
            log["validation"].append({"step": trainer.steps_done} | scores)
            progress.set_postfix(val_map50=scores["map50"])
        if variant.mistakes and trainer.steps_done in reviews:
            records = _in_turn(sites.images, variant.mistakes.images, reviews.index(trainer.steps_done), run.seed)
            mistakes = find_mistakes(detector(), taught, records, variant.mistakes.doubt)
            found = group.from_first(list(mistakes) if group.first else [])
            log["mistakes"] += map(tuple, found)
            sites.add_mistakes(found)
        log["seconds"] = earlier_s + time.monotonic() - started
        if group.first and time.monotonic() - saved >= settings.checkpoint_s:
            checkpoints.save({"trainer": trainer.state_dict(), "log": log}, checkpoint)
            saved = time.monotonic()

    history = {
        "seconds": round(log["seconds"], 1),
        "hardware": hardware.describe(compute.device) + f", {group.size} processes" * (group.size > 1),
        "precision": compute.precision,
        "versions": {"torch": str(torch.__version__), "numpy": np.__version__, "opencv": cv2.__version__},
        "samples": len(samples),
        "nwd_px": loss.nwd_px if loss else None,
        "validation": log["validation"],
        "losses": {term: [round(step[term], 5) for step in log["losses"]] for term in log["losses"][0]},
    }
    return Trained(trainer.average, card, history, checkpoint)


def _start(params: Params, run: Run) -> Path | None:
    if not (name := params.variants[run.variant].start_from):
        return None
    return bundled.WEIGHTS if name == BUNDLED else Path(params.own.models[name].path)


def _card(params: Params, run: Run, data: Prepared) -> Card:
    origin: dict[str, str | int | float] = {
        "variant": run.variant,
        "seed": run.seed,
        "dataset": run.dataset,
        "dataset_sha256": data.dataset.digest,
        "credit": data.dataset.credit,
        "protocol": data.split.protocol,
        "schedule": params.study.schedule,
        "steps": params.schedule.steps,
    }
    if start := _start(params, run):
        origin["start_sha256"] = hashlib.sha256(start.read_bytes()).hexdigest()
    if data.fold is not None:
        origin["fold"] = data.fold
    return Card(network=params.network(run.variant), labels=data.dataset.labels, view=params.view(run), origin=origin)


def _in_turn(records: list[Record], count: int, turn: int, seed: int) -> list[Record]:
    """The next `count` of one shuffled order, so that every image is seen before any is seen twice."""
    order = np.random.default_rng(seed).permutation(len(records))
    return [records[index] for index in np.roll(order, -turn * count)[:count]]


def _loader(batches: Batches, start: int, changes: list[int], device: torch.device) -> Iterator[Batch]:
    """A GPU is fed by forked processes, which start anew at the steps where `batches` changes.

    On a CPU, the cores that would feed the network are running it.
    """
    workers = min(os.cpu_count() or 1, MAX_LOADERS) if device.type == "cuda" and sys.platform == "linux" else 0
    for first, last in pairwise([start, *(step for step in changes if step > start), len(batches)]):
        yield from torch.utils.data.DataLoader(
            batches,
            batch_size=None,
            sampler=range(first, last),
            num_workers=workers,
            pin_memory=device.type == "cuda",
            multiprocessing_context="fork" if workers else None,
        )


def _validate(detector: Detector, data: Prepared, limit: int) -> dict[str, float]:
    """On whole validation images, evenly spaced. It only draws the curve: the last weights are the result."""
    samples = evenly(data.side("val"), limit)
    calls = list(calls_on(detector, data, samples).values())
    matches = match([data.truth(sample) for sample in samples], calls, len(detector.card.labels))
    return {"map50": round(matches.mean_ap([0.5]).item(), 4), "map50_95": round(matches.mean_ap(COCO_IOUS).item(), 4)}
