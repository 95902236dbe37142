"""INT8: calibrated on a model's training images, and judged on its validation images."""

import logging
from dataclasses import dataclass

import numpy as np

from pcbcore.boxes import Array
from pcbcore.config import Params
from pcbcore.datasets.prepared import Prepared
from pcbcore.errors import PcbError
from pcbcore.evaluation.figures import judge
from pcbcore.evaluation.findings import calls_on, evenly
from pcbcore.inference.detector import Detector, Runtime
from pcbcore.models.spec import Card
from pcbcore.runtimes.openvino_runtime import ov
from pcbcore.settings.scoring import Export


@dataclass(frozen=True)
class Quantiser:
    params: Params

    @property
    def settings(self) -> Export:
        if self.params.export is None:
            raise PcbError("INT8 needs the `export` section of params.yaml")
        return self.params.export

    def _data(self, card: Card) -> Prepared:
        """The very split that the model trained on, or its validation images might be training images."""
        name, protocol = str(card.origin.get("dataset")), card.origin.get("protocol")
        data = Prepared.load(name, self.params) if name in self.params.study.datasets else None
        if data is None or (data.dataset.digest, data.split.protocol) != (card.origin["dataset_sha256"], protocol):
            raise PcbError(f"INT8 needs the model's own data: run a study on {name} with the {protocol} protocol first")
        return data.folds[int(card.origin.get("fold", 0))]

    def quantise(self, graph: ov.Model, card: Card) -> ov.Model:
        data, tiles = self._data(card), list[Array]()

        def record(pixels: Array) -> tuple[Array, Array]:
            tiles.extend(pixels[:, None])
            return np.zeros((len(pixels), 0, 4)), np.zeros((len(pixels), 0, len(card.labels)))

        samples = evenly(data.side("train"), self.settings.calibration_images)
        whole = self.params.inference.model_copy(update={"first_pass": None})  # good boards would leave nothing to see
        calls_on(Detector(record, card, whole), data, samples)

        import nncf  # it takes seconds; OpenVINO's opt-out covers its telemetry too
        from nncf.quantization.range_estimator import RangeEstimatorParametersSet

        nncf.set_log_level(logging.ERROR)
        return nncf.quantize(
            graph,
            nncf.Dataset(tiles),
            subset_size=len(tiles),
            preset=nncf.QuantizationPreset.MIXED,
            # CBAM's channel gates are matrix products. They cost little, and in eight bits they blind the model.
            ignored_scope=nncf.Scope(names=_heads(graph), types=["MatMul"], validate=False),
            # Defects are rare and fire hardest: the default, each image's extremes averaged, would clip them.
            advanced_parameters=nncf.AdvancedQuantizationParameters(
                activations_range_estimator_params=RangeEstimatorParametersSet.MINMAX
            ),
        )

    def check(self, runtime: Runtime, exact: Runtime, card: Card) -> str:
        data = self._data(card)
        val = data.side("val")
        before, after = (
            judge(data, val, calls_on(Detector(each, card, self.params.inference), data, val), 0.5)
            .mean_ap([0.5])
            .item()
            for each in (exact, runtime)
        )
        finding = f"mAP50 on {len(val)} validation images is {after:.4f}, and {before:.4f} in torch"
        if before - after > self.settings.max_map50_loss:
            raise PcbError(
                f"nothing was written: in INT8, {finding}; export.max_map50_loss is {self.settings.max_map50_loss}"
            )
        return finding


def _heads(graph: ov.Model) -> list[str]:
    """The output convolutions and the decoding after them. Eight bits cannot hold a coordinate."""
    feeding: set[str] = set()
    for node in reversed(graph.get_ordered_ops()):
        if node.get_friendly_name() in feeding or node.get_type_name() == "Convolution":
            feeding |= {source.get_node().get_friendly_name() for source in node.input_values()}
    return [node.get_friendly_name() for node in graph.get_ops() if node.get_friendly_name() not in feeding]
