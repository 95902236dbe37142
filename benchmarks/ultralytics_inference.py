"""The peer's side of inference_speed.py. Runs in the peer's environment, and times one round for each line it reads.

YOLO26n needs no non-maximum suppression, so its time does not depend on its weights, which are random here.
"""

import json
import os
import shutil
import sys
from pathlib import Path

folder, labels, scale = Path(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3])
os.environ.update(YOLO_OFFLINE="1", YOLO_AUTOINSTALL="0", YOLO_CONFIG_DIR=str(folder), OPENVINO_TELEMETRY_OPTOUT="1")
answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)  # the peer's own messages

import cv2  # noqa: E402
import numpy as np  # noqa: E402
import openvino  # noqa: E402
from stopwatch import Job, medians_ms  # noqa: E402
from ultralytics import YOLO, settings  # noqa: E402
from ultralytics.data import utils  # noqa: E402
from ultralytics.nn.tasks import DetectionModel  # noqa: E402

settings.update(sync=False)
utils.check_font = lambda *_: None  # it would download a font
paths = sorted(map(str, (folder / "images").iterdir()))
(folder / "data.yaml").write_text(json.dumps({"train": "images", "val": "images", "nc": labels}))
model = YOLO("yolo26n.yaml")
model.model, model.model.args = DetectionModel("yolo26n.yaml", nc=labels, verbose=False), model.model.args
model.model.task = "detect"
model.save(weights := folder / "yolo26n.pt")


def forms_of(weights: Path) -> dict[str, Path]:
    return {
        "torch": weights,
        "ONNX Runtime": YOLO(weights).export(format="onnx", simplify=False),
        "OpenVINO": YOLO(weights).export(format="openvino"),
        "OpenVINO INT8": YOLO(weights).export(format="openvino", int8=True, data=folder / "data.yaml", fraction=0.1),
    }


def whole(form: Path):
    model = YOLO(form, task="detect")
    return lambda path: model.predict(path, device="cpu", verbose=False)


def sliced(form: Path):
    """SAHI at its quickest: little overlap, and no extra pass over the whole board."""
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction

    model = AutoDetectionModel.from_pretrained("ultralytics", model_path=str(form), device="cpu")
    tiling = {"slice_height": 640, "slice_width": 640, "overlap_height_ratio": 0.1, "overlap_width_ratio": 0.1}

    def predict(path: str):
        image = cv2.resize(cv2.imread(path, cv2.IMREAD_COLOR_RGB), None, fx=scale, fy=scale)
        return get_sliced_prediction(image, model, perform_standard_pred=False, verbose=0, **tiling)

    return predict


def jobs_of(model: str, weights: Path) -> dict[str, Job]:
    forms, tiled = forms_of(weights), max(cv2.imread(paths[0]).shape) * scale > 640
    predictor = sliced if tiled else whole
    jobs = {f"{model}, file to boxes, {name}": (predictor(form), paths) for name, form in forms.items()}
    for name in () if tiled else ("OpenVINO", "OpenVINO INT8"):
        network = openvino.compile_model(next(Path(forms[name]).glob("*.xml")), "CPU")
        blanks = [np.zeros(network.input().shape, np.float32)] * len(paths)
        jobs[f"{model}, bare network, {name}"] = network.create_infer_request().infer, blanks
    return jobs


jobs = jobs_of("YOLO26n", weights)
for path in sys.argv[4:]:
    jobs |= jobs_of(Path(path).name, Path(shutil.copy(path, folder)))
for _ in sys.stdin:
    print(json.dumps(medians_ms(jobs)), file=answers, flush=True)
