"""The model file: safetensors weights, with a card in the header that says what they are."""

import hashlib
from pathlib import Path

import safetensors.torch
import torch
from safetensors import SafetensorError, safe_open

from pcbcore.files import staged
from pcbcore.models.header import HEADER_KEY, read_header, reading, write_header
from pcbcore.models.loupe import Loupe
from pcbcore.models.network import Network
from pcbcore.models.spec import Card, LoupeSpec, NetworkSpec, Yolov5Spec, Yolov8Spec
from pcbcore.models.yolov5 import Yolov5
from pcbcore.models.yolov8 import Yolov8


def build(spec: NetworkSpec, labels: int) -> Network:
    network: Network
    if isinstance(spec, Yolov5Spec):
        network = Yolov5(spec, labels)
    elif isinstance(spec, Yolov8Spec):
        network = Yolov8(spec, labels)
    elif isinstance(spec, LoupeSpec):
        network = Loupe(spec, labels)
    else:
        from pcbcore.models.baselines import Baseline  # importing torchvision takes a second

        network = Baseline(spec, labels)
    return network.to(memory_format=torch.channels_last)


def save_model(network: Network, card: Card, path: Path) -> None:
    weights = {name: tensor.cpu().contiguous() for name, tensor in network.state_dict().items()}
    with staged(path) as draft:
        draft.write_bytes(safetensors.torch.save(weights, {HEADER_KEY: write_header(card, _digest(weights))}))


def load_model(path: Path) -> tuple[Network, Card]:
    with reading(path, SafetensorError), safe_open(path, "pt") as file:
        header = (file.metadata() or {})[HEADER_KEY]
        weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 (not a dict)
        card = read_header(header, _digest(weights), path)
        network = build(card.network, len(card.labels))
        network.load_state_dict(weights)
    return network.eval(), card


def _digest(weights: dict[str, torch.Tensor]) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].numpy().tobytes())
    return digest.hexdigest()
