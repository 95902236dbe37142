import numpy as np
import pytest
import torch

from pcbcore.hardware import Compute
from pcbcore.models.file import build
from pcbcore.runtimes.torch_runtime import TorchRuntime

CUDA = pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU"))


@pytest.mark.parametrize("device", ["cpu", CUDA])
@pytest.mark.parametrize("variant", ["cgn", "vr-yolo", "loupe-crops"])
def test_bf16_gives_the_boxes_of_full_precision(params, rng, variant, device):
    torch.manual_seed(0)
    network, pixels = build(params.network(variant), 6), rng.integers(0, 256, (1, 64, 640, 3), np.uint8)
    exact = TorchRuntime(network, Compute(torch.device("cpu"), False))(pixels)
    rounded = TorchRuntime(network, Compute(torch.device(device), True))(pixels)
    assert np.abs(exact[0] - rounded[0]).max() < 1
    assert np.abs(exact[1] - rounded[1]).max() < 0.01


@pytest.mark.parametrize("variant", ["ssd", "faster-rcnn"])
def test_bf16_does_not_round_the_corners_of_a_baseline(params, rng, variant):
    torch.manual_seed(0)
    runtime = TorchRuntime(build(params.network(variant), 6), Compute(torch.device("cpu"), True))
    boxes = torch.from_numpy(runtime(rng.integers(0, 256, (1, 64, 64, 3), np.uint8))[0])
    assert boxes.dtype == torch.float32
    assert (boxes != boxes.bfloat16()).any()
