"""Running an exported graph on the CPU with OpenVINO. Nothing here imports torch."""

import hashlib
import os
import threading
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from pcbcore.boxes import Array
from pcbcore.models.header import HEADER_KEY, read_header, reading
from pcbcore.models.spec import Card

if TYPE_CHECKING:
    from onnx import ModelProto

os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"  # importing it sends an event otherwise

import openvino as ov  # noqa: E402

COMPILED_SHAPES = 12
PRECISION = "INFERENCE_PRECISION_HINT"

# One for the life of the process. The CPU plugin gives the thread that loads it a stack for signals, and frees that
# with the last Core. If another thread did so, the first would crash at its next signal, such as Ctrl-C.
CORE = ov.Core()


class OpenVinoRuntime:
    """Compiles the graph for each input shape as it comes: a fixed shape runs faster.

    Unless `precision` is fp32, it takes the fastest that the processor has.
    """

    name = "OpenVINO"

    def __init__(self, graph: ov.Model, precision: str = "auto") -> None:
        self.graph, self.hints = graph, {PRECISION: "f32"} if precision == "fp32" else {}
        self._request = lru_cache(COMPILED_SHAPES)(self._compile)
        self._turn = threading.Lock()  # a request serves one caller at a time, and uses every core

    @property
    def precision(self) -> str:
        if any(node.get_type_name() == "FakeQuantize" for node in self.graph.get_ops()):
            return "int8"
        return (self.hints.get(PRECISION) or CORE.get_property("CPU", PRECISION).to_string()).replace("f32", "fp32")

    def _compile(self, shape: tuple[int, ...]) -> ov.InferRequest:
        fixed = self.graph.clone()
        fixed.reshape(list(shape))
        return CORE.compile_model(fixed, "CPU", self.hints | {"PERFORMANCE_HINT": "LATENCY"}).create_infer_request()

    def __call__(self, pixels: Array) -> tuple[Array, Array]:
        with self._turn:
            outputs = self._request(pixels.shape).infer([pixels], share_inputs=True).to_tuple()
        return outputs[0], outputs[1]


def from_onnx(content: bytes) -> ov.Model:
    return CORE.read_model(content)


def onnx_digest(model: "ModelProto") -> str:
    return hashlib.sha256(model.graph.SerializeToString()).hexdigest()


def load_graph(path: Path) -> tuple[ov.Model, Card]:
    """An `.onnx` file, or OpenVINO's `.xml` with the `.bin` beside it."""
    if path.suffix.lower() == ".xml":
        with reading(path):
            weights = path.with_suffix(".bin").read_bytes()
            graph = CORE.read_model(path.read_bytes(), weights)
            return graph, read_header(
                graph.get_rt_info(HEADER_KEY).astype(str), hashlib.sha256(weights).hexdigest(), path
            )

    import onnx
    from google.protobuf.message import DecodeError

    with reading(path, DecodeError):
        content = path.read_bytes()
        model = onnx.load_from_string(content)
        header = {entry.key: entry.value for entry in model.metadata_props}[HEADER_KEY]
        card = read_header(header, onnx_digest(model), path)
        return from_onnx(content), card
