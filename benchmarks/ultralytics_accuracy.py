"""The peer's side of time_to_accuracy.py. Runs in the peer's environment, and writes its weights and calls."""

import csv
import os
import shutil
import sys
from pathlib import Path

folder, target, minutes, size_px = Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]), int(sys.argv[4])
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_CONFIG_DIR=str(folder))

import torch  # noqa: E402
from ultralytics import YOLO, settings  # noqa: E402
from ultralytics.data import utils  # noqa: E402

settings.update(sync=False)
utils.check_font = lambda *_: None  # it would download a font for plots that are off
model = YOLO("yolov8n.yaml")
model.add_callback("on_train_start", lambda _: torch.set_num_threads(os.cpu_count()))  # it leaves one core idle
# For a short run: a step after every small batch, images in memory, and only the cheap augmentations.
model.train(
    data=folder / "data.yaml",
    time=minutes / 60,
    imgsz=size_px,
    batch=8,
    nbs=8,
    optimizer="AdamW",
    lr0=0.002,
    warmup_epochs=1,
    warmup_bias_lr=0.0,
    cache="ram",
    flipud=0.5,
    scale=0.1,
    **dict.fromkeys(("mosaic", "hsv_h", "hsv_s", "hsv_v"), 0.0),
    device="cpu",
    project=folder,
    plots=False,
    val=False,
)
shutil.copy(model.trainer.last, target / "weights.pt")
print(f"{model.trainer.epoch + 1} epochs of {len(model.trainer.train_loader)} steps")
with (target / "predictions.csv").open("w", newline="") as file:
    rows = csv.writer(file)
    rows.writerow(["image", "label", "score", "x1", "y1", "x2", "y2"])
    for side in ("val", "test"):
        for result in model.predict(folder / "images" / side, imgsz=size_px, conf=0.01, stream=True, verbose=False):
            for *xyxy, score, label in result.boxes.data.tolist():
                name = Path(result.path).stem
                rows.writerow([name, result.names[int(label)], round(score, 5), *(round(edge, 1) for edge in xyxy)])
