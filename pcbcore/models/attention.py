"""Attention blocks. They use plain reductions: adaptive pooling has no deterministic CUDA backward."""

import torch
from torch import Tensor, nn


class CoordinateAttention(nn.Module):
    """One gate for each row and one for each column (Hou et al., 2021)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(8, channels // 32)
        self.shared = nn.Sequential(nn.Conv2d(channels, hidden, 1), nn.BatchNorm2d(hidden), nn.Hardswish())
        self.row_gate = nn.Conv2d(hidden, channels, 1)
        self.column_gate = nn.Conv2d(hidden, channels, 1)

    def forward(self, features: Tensor) -> Tensor:
        height = features.shape[2]
        rows = features.mean(3, keepdim=True)  # (batch, channels, height, 1)
        columns = features.mean(2, keepdim=True).transpose(2, 3)  # (batch, channels, width, 1)
        joined = self.shared(torch.cat([rows, columns], 2))
        row_gate = self.row_gate(joined[:, :, :height]).sigmoid()
        column_gate = self.column_gate(joined[:, :, height:]).sigmoid().transpose(2, 3)
        return features * row_gate * column_gate


class CBAM(nn.Module):
    """A gate for each channel, then one for each position (Woo et al., 2018)."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        hidden = max(1, channels // 16)
        self.channel_gate = nn.Sequential(
            nn.Linear(channels, hidden, bias=False), nn.ReLU(), nn.Linear(hidden, channels, bias=False)
        )
        self.position_gate = nn.Conv2d(2, 1, 7, padding=3, bias=False)

    def forward(self, features: Tensor) -> Tensor:
        cells = features.permute(0, 2, 3, 1)  # (batch, height, width, channels)
        flat = cells.flatten(1, 2)
        gate = self.channel_gate(flat.mean(1)) + self.channel_gate(flat.max(1).values)
        cells = cells * gate.sigmoid()[:, None, None]
        summary = torch.stack([cells.mean(3), cells.max(3).values], 1)
        return cells.permute(0, 3, 1, 2) * self.position_gate(summary).sigmoid()
