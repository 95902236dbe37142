import json
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch

from pcbcore.errors import PcbError
from pcbcore.models.attention import CBAM, CoordinateAttention
from pcbcore.models.blocks import GSConv
from pcbcore.models.file import build, load_model, save_model
from pcbcore.models.spec import Card, View, input_channels

PARAMETERS = {
    "yolov5s": 7_035_811,
    "yolov5s-ca": 7_056_779,
    "yolov5s-ca-gsconv": 6_615_819,
    "cgn": 6_615_819,
    "yolov8n": 3_012_018,
    "vr-yolo": pytest.approx(3.02e6, abs=0.01e6),
    "yolov5m": pytest.approx(20.8e6, abs=0.1e6),
    "faster-rcnn": pytest.approx(41.3e6, abs=0.1e6),
    "ssd": pytest.approx(24.3e6, abs=0.15e6),
}


@pytest.mark.parametrize("variant", PARAMETERS)
def test_parameter_counts_are_the_papers(params, variant):
    assert (
        sum(weight.numel() for weight in build(params.variants[variant].network, 6).parameters()) == PARAMETERS[variant]
    )


@pytest.mark.parametrize("variant", ["yolov5s", "cgn", "yolov8n", "vr-yolo", "loupe", "loupe-ref"])
def test_a_model_gives_the_same_candidates_saved_loaded_and_fused(params, tmp_path, variant):
    torch.manual_seed(0)
    card = Card(
        network=params.network(variant),
        labels=("a", "<b>"),
        view=View(scale=0.5, fit_px=None, grid=1),
        origin={"seed": 3},
    )
    network, pixels = (
        build(card.network, 2),
        torch.randint(0, 255, (2, 64, 96, input_channels(card.network)), dtype=torch.uint8),
    )
    network(pixels)  # moves the batch norms off their start
    boxes, scores = network.eval().detect(pixels)
    assert boxes.shape == (*scores.shape[:2], 4) and scores.shape[2] == 2
    save_model(network, card, tmp_path / "model")
    loaded, loaded_card = load_model(tmp_path / "model")
    assert loaded_card == card
    torch.testing.assert_close(loaded.detect(pixels), (boxes, scores), atol=0, rtol=0)
    torch.testing.assert_close(loaded.fuse().detect(pixels), (boxes, scores), atol=1e-3, rtol=1e-4)


@pytest.mark.parametrize("family", ["yolov5", "yolov8", "loupe"])
def test_a_stored_version_1_model_gives_its_stored_output(family):
    """Never regenerate these files: they stand for the models that users keep."""
    folder = Path(__file__).with_name("version-1")
    network, card = load_model(folder / f"{family}.safetensors")
    pixels = (torch.arange(32 * 64 * input_channels(card.network)) * 37 % 251).to(torch.uint8).view(1, 32, 64, -1)
    expected = json.loads((folder / "outputs.json").read_text())[family]
    with torch.no_grad():
        np.testing.assert_allclose(torch.cat(network.detect(pixels), 2)[0, ::5], expected, rtol=2e-3, atol=1e-5)


@pytest.mark.parametrize(
    ("damage", "expected"),
    [
        (lambda content: content[:-9], "not a readable pcbcore model"),
        (lambda content: b"", "not a readable pcbcore model"),
        (lambda content: safetensors.torch.save({"x": torch.zeros(1)}), "not a readable pcbcore model"),
        (lambda content: content[:-1] + bytes([content[-1] ^ 1]), "do not match their digest"),
        (lambda content: content.replace(b'format_version\\": 1', b'format_version\\": 9'), "model format 9.*upgrade"),
    ],
)
def test_a_damaged_or_newer_model_file_is_refused(tmp_path, damage, expected):
    (tmp_path / "model").write_bytes(damage((Path(__file__).with_name("version-1") / "loupe.safetensors").read_bytes()))
    with pytest.raises(PcbError, match=expected):
        load_model(tmp_path / "model")


def test_gsconv_interleaves_its_halves():
    block, features = GSConv(4, 8).eval(), torch.randn(1, 4, 6, 5)
    output, dense = block(features), block.dense(features)
    assert torch.equal(output[:, 0::2], dense) and torch.equal(output[:, 1::2], block.depthwise(dense))


def test_coordinate_attention_is_a_row_gate_times_a_column_gate():
    features = torch.rand(1, 8, 6, 5) + 1
    gates = (CoordinateAttention(8).eval()(features) / features)[0]
    assert torch.linalg.matrix_rank(gates, atol=1e-5).tolist() == [1] * 8


def test_cbam_follows_its_definition():
    block, features = CBAM(32), torch.randn(2, 32, 6, 5)
    gate = block.channel_gate(features.mean((2, 3))) + block.channel_gate(features.amax((2, 3)))
    gated = features * gate.sigmoid()[..., None, None]
    expected = gated * block.position_gate(torch.stack([gated.mean(1), gated.amax(1)], 1)).sigmoid()
    torch.testing.assert_close(block(features), expected)


def test_a_model_file_of_format_2_opens_with_its_rules():
    """Never regenerate this file either. Its weights are those of format 1's."""
    (_, card), (_, first) = (load_model(Path(__file__).with_name(f"version-{n}") / "loupe.safetensors") for n in (2, 1))
    assert (card.rules.review_score, card.rules.fail_score, card.rules.trace_px) == (0.25, 0.75, (7.5, 10))
    assert card.model_copy(update={"rules": None}) == first
