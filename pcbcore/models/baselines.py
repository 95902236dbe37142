"""Faster R-CNN and SSD from torchvision, behind our network interface, with no pretrained weights."""

import torch
from torch import Tensor, nn
from torchvision.models import detection

from pcbcore.images import PADDING
from pcbcore.models.network import Network
from pcbcore.models.spec import TorchvisionSpec

SSD_SIDE_PX = 300
MAX_DETECTIONS = 1000  # a tile
PROPOSALS, TRAINED_PROPOSALS = 300, 128  # an image, as Ren et al. have them; torchvision's are about four times that


class Baseline(Network):
    """Images keep their scale: the built-in resizing is off for Faster R-CNN, and SSD's input is padded."""

    def __init__(self, spec: TorchvisionSpec, labels: int) -> None:
        super().__init__()
        self.labels, self.family = labels, spec.family
        common = {"weights": None, "weights_backbone": None, "num_classes": labels + 1}  # class 0 is background
        if spec.family == "ssd":
            self.model = detection.ssd300_vgg16(**common, image_std=[0.25] * 3, detections_per_img=MAX_DETECTIONS)
            box_layers = [self.model.head.regression_head]
        else:
            self.model = detection.fasterrcnn_resnet50_fpn(
                **common,
                _skip_resize=True,
                rpn_post_nms_top_n_test=PROPOSALS,
                box_batch_size_per_image=TRAINED_PROPOSALS,
                box_score_thresh=0.01,
                box_detections_per_img=MAX_DETECTIONS,
            )
            box_layers = [self.model.rpn.head.bbox_pred, self.model.roi_heads.box_predictor.bbox_pred]
        for layer in box_layers:  # torchvision decodes boxes in their type, and bf16 would round them to 4 pixels
            layer.register_forward_hook(lambda _layer, _inputs, output: output.float())

    def prepare(self, pixels: Tensor) -> list[Tensor]:
        if self.family == "ssd":
            pixels = nn.functional.pad(
                pixels, (0, 0, 0, SSD_SIDE_PX - pixels.shape[2], 0, SSD_SIDE_PX - pixels.shape[1]), value=PADDING
            )
        return list(pixels.permute(0, 3, 1, 2) / 255)

    def detect(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        found = self.model(self.prepare(pixels))
        scores = [nn.functional.one_hot(image["labels"] - 1, self.labels) * image["scores"][:, None] for image in found]
        pad = torch.nn.utils.rnn.pad_sequence
        return pad([image["boxes"] for image in found], batch_first=True), pad(scores, batch_first=True)
