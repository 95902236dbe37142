"""The papers' own figures, quoted beside ours. Nothing here was measured by this project."""

from typing import NamedTuple


class Quoted(NamedTuple):
    map50: float
    source: str
    protocol: str
    fps: int | None = None
    parameters_m: float | None = None
    shifted: bool = False  # at shear 0.06 and rotation 10°


FIGURES = {
    "deeppcb": {
        "yolov5s": [Quoted(0.969, "CGN, Table 5", "cgn", 169, 7.0)],
        "yolov5s-ca": [Quoted(0.982, "CGN, Table 5", "cgn", 127, 7.0)],
        "yolov5s-ca-gsconv": [Quoted(0.985, "CGN, Table 5", "cgn", 162, 6.6)],
        "cgn": [Quoted(0.991, "CGN, Table 5", "cgn", 167, 6.6)],
        "yolov5m": [Quoted(0.984, "CGN, Table 6", "cgn", 113, 20.8)],
        "faster-rcnn": [Quoted(0.837, "CGN, Table 6", "cgn", 27, 41.3)],
        "ssd": [Quoted(0.789, "CGN, Table 6", "cgn", 78, 24.28)],
        "YOLOv4": [Quoted(0.905, "CGN, Table 6", "cgn", 126, 63.9)],
        "YOLOv7": [Quoted(0.981, "CGN, Table 6", "cgn", 85, 74.9)],
        "YOLOv7-tiny": [Quoted(0.927, "CGN, Table 6", "cgn", 397, 12.3)],
    },
    "pku": {
        "yolov5s": [Quoted(0.959, "CGN, Table 4", "cgn", 166, 7.0)],
        "yolov5s-ca": [Quoted(0.963, "CGN, Table 4", "cgn", 123, 7.0)],
        "yolov5s-ca-gsconv": [Quoted(0.967, "CGN, Table 4", "cgn", 152, 6.6)],
        "cgn": [Quoted(0.970, "CGN, Tables 2 and 4", "cgn", 163, 6.6)],
        "yolov8n-scene": [Quoted(0.827, "VR-YOLO, Table II", "vr", shifted=True)],
        "vr-yolo": [Quoted(0.989, "VR-YOLO, Table III", "vr"), Quoted(0.947, "VR-YOLO, Table II", "vr", shifted=True)],
        "FDDC-YOLO": [Quoted(0.836, "VR-YOLO, Table III", "vr")],
        "CDS-YOLO": [Quoted(0.953, "VR-YOLO, Table III", "vr")],
        "DsP-YOLO": [Quoted(0.958, "VR-YOLO, Table III", "vr")],
        "Inner-SIoU": [Quoted(0.968, "VR-YOLO, Table III", "vr")],
        "SSHP-YOLO": [Quoted(0.978, "VR-YOLO, Table III", "vr")],
    },
}
# The papers' networks under our further training stand beside the same figures.
FIGURES["deeppcb"]["cgn-mined"] = FIGURES["deeppcb"]["cgn"]
FIGURES["pku"]["vr-yolo-painted"] = FIGURES["pku"]["vr-yolo"]

# AP50 by label: CGN's Tables 3 and 2. Table 2 prints 0.944 for cgn's missing holes; only 0.994 gives its mean.
LABEL_AP50 = {
    "deeppcb": {
        "yolov5s": {
            "open_circuit": 0.964,
            "short": 0.991,
            "mouse_bite": 0.937,
            "spur": 0.980,
            "spurious_copper": 0.979,
            "pin_hole": 0.962,
        },
        "cgn": {
            "open_circuit": 0.989,
            "short": 0.996,
            "mouse_bite": 0.990,
            "spur": 0.993,
            "spurious_copper": 0.985,
            "pin_hole": 0.990,
        },
    },
    "pku": {
        "yolov5s": {
            "open_circuit": 0.948,
            "short": 0.972,
            "mouse_bite": 0.937,
            "spur": 0.935,
            "spurious_copper": 0.969,
            "missing_hole": 0.993,
        },
        "cgn": {
            "open_circuit": 0.975,
            "short": 0.973,
            "mouse_bite": 0.959,
            "spur": 0.942,
            "spurious_copper": 0.977,
            "missing_hole": 0.994,
        },
    },
}
