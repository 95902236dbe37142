"""Starting from an earlier model's weights, also when its labels differ."""

from pathlib import Path

from pcbcore.errors import PcbError
from pcbcore.models.file import build, load_model
from pcbcore.models.network import Network
from pcbcore.models.spec import Card, TorchvisionSpec


def start_from(path: Path, network: Network, card: Card) -> None:
    """The outputs of a label that both have carry over; those of a new one stay as they were initialised."""
    earlier, its = load_model(path)
    if its.network != card.network:
        raise PcbError(f"start_from: the network must be that of {path.name}: {its.network.model_dump(mode='json')}")
    ours, theirs = network.state_dict(), earlier.state_dict()
    grown = build(card.network, len(card.labels) + 1).state_dict()
    for name, weights in ours.items():
        if its.labels == card.labels or weights.shape == theirs[name].shape == grown[name].shape:
            weights.copy_(theirs[name])
        elif weights.shape[1:] == theirs[name].shape[1:] and not isinstance(card.network, TorchvisionSpec):
            groups = len(grown[name]) - len(weights)  # each has its rows for the box, then one a label
            if groups < 1 or len(theirs[name]) - len(weights) != groups * (len(its.labels) - len(card.labels)):
                continue
            new, old = (each.unflatten(0, (groups, -1)) for each in (weights, theirs[name]))
            shared = new.shape[1] - len(card.labels)
            new[:, :shared] = old[:, :shared]
            for index, label in enumerate(card.labels):
                if label in its.labels:
                    new[:, shared + index] = old[:, shared + its.labels.index(label)]
