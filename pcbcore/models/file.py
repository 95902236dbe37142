"""The model file: safetensors weights, with a card in the header that says what they are."""

import hashlib
import json
from pathlib import Path

import safetensors.torch
import torch
from pydantic import ValidationError
from safetensors import SafetensorError, safe_open

from pcbcore.errors import PcbError
from pcbcore.files import staged
from pcbcore.models.loupe import Loupe
from pcbcore.models.network import Network
from pcbcore.models.spec import Card, LoupeSpec, NetworkSpec, Yolov5Spec, Yolov8Spec
from pcbcore.models.yolov5 import Yolov5
from pcbcore.models.yolov8 import Yolov8

FORMAT_VERSION = 1
HEADER_KEY = "pcbcore"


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
    header = {
        "format_version": FORMAT_VERSION,
        "weights_sha256": _digest(weights),
        "card": card.model_dump(mode="json"),
    }
    with staged(path) as draft:
        draft.write_bytes(safetensors.torch.save(weights, {HEADER_KEY: json.dumps(header)}))


def load_model(path: Path) -> tuple[Network, Card]:
    try:
        with safe_open(path, "pt") as file:
            header = json.loads((file.metadata() or {})[HEADER_KEY])
            if header["format_version"] > FORMAT_VERSION:
                raise PcbError(
                    f"{path} has model format {header['format_version']}; "
                    f"this pcbcore reads up to {FORMAT_VERSION}: upgrade it"
                )
            weights = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118 (not a dict)
        if _digest(weights) != header["weights_sha256"]:
            raise PcbError(f"{path} is damaged: its weights do not match their digest")
        card = Card.model_validate(header["card"])
        network = build(card.network, len(card.labels))
        network.load_state_dict(weights)
    except (OSError, SafetensorError, KeyError, json.JSONDecodeError, ValidationError, RuntimeError) as error:
        raise PcbError(f"{path} is not a readable pcbcore model file: {error}") from error
    return network.eval(), card


def _digest(weights: dict[str, torch.Tensor]) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].numpy().tobytes())
    return digest.hexdigest()
