import pytest
import torch

from pcbcore.errors import PcbError
from pcbcore.models.file import build, save_model
from pcbcore.models.spec import Card, View, input_channels
from pcbcore.training.starting import start_from


def card_of(params, variant, *labels):
    return Card(network=params.network(variant), labels=labels, view=View(scale=1, fit_px=None, grid=1), origin={})


@pytest.mark.parametrize("variant", ["cgn", "vr-yolo", "loupe-ref"])
@pytest.mark.parametrize("labels", [("c", "new"), ("c", "new", "a"), ("c", "new", "a", "b")])
def test_boxes_and_shared_labels_carry_over(params, tmp_path, variant, labels):
    old, new = card_of(params, variant, "a", "b", "c"), card_of(params, variant, *labels)
    earlier, network = build(old.network, 3).eval(), build(new.network, len(labels)).eval()
    for weights in earlier.parameters():
        weights.data += 0.05 * torch.randn_like(weights)
    save_model(earlier, old, tmp_path / "model")
    start_from(tmp_path / "model", network, new)
    pixels = torch.randint(0, 255, (1, 64, 64, input_channels(old.network)), dtype=torch.uint8)
    (boxes, scores), (old_boxes, old_scores) = network.detect(pixels), earlier.detect(pixels)
    torch.testing.assert_close((boxes, scores[..., 0]), (old_boxes, old_scores[..., 2]), rtol=1e-4, atol=1e-7)
    assert not torch.allclose(scores[..., 1], old_scores[..., 1], atol=0)


def test_another_network_is_refused(params, tmp_path):
    old, new = card_of(params, "loupe", "a"), card_of(params, "loupe-ref", "a")
    save_model(build(old.network, 1), old, tmp_path / "model")
    with pytest.raises(PcbError, match="the network must be that of model"):
        start_from(tmp_path / "model", build(new.network, 1), new)
