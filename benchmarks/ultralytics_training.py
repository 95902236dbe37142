"""The peer's side of training_speed.py. Runs in the peer's environment, and writes when each step ended."""

import json
import os
import sys
import time
from pathlib import Path

folder, batch, tuned = Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3] == "tuned"
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_CONFIG_DIR=str(folder))

import torch  # noqa: E402
from ultralytics import YOLO, settings  # noqa: E402
from ultralytics.data import utils  # noqa: E402

settings.update(sync=False)
utils.check_font = lambda *_: None  # it would download a font for plots that are off
options = {}
model, ends = YOLO("yolov8n.yaml"), []
model.add_callback("on_train_batch_end", lambda _: ends.append(time.perf_counter()))
if tuned:
    # All cores (it leaves one idle), images in memory, and no augmentation but flips.
    # It refuses bf16 and channels-last on a CPU.
    model.add_callback("on_train_start", lambda _: torch.set_num_threads(os.cpu_count()))
    options = dict.fromkeys(("mosaic", "hsv_h", "hsv_s", "hsv_v", "translate", "scale"), 0.0)
    options |= {"cache": "ram"}
model.train(
    data=folder / "data.yaml",
    epochs=1,
    batch=batch,
    imgsz=640,
    device="cpu",
    project=folder,
    plots=False,
    val=False,
    **options,
)
(folder / "ends.json").write_text(json.dumps(ends))
