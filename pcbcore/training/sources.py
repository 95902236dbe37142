"""The training images, decoded at the scale that the network sees."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Literal

from pcbcore import images
from pcbcore.alignment.align import NotAligned, align
from pcbcore.alignment.views import Views
from pcbcore.augment.samples import Sample
from pcbcore.boxes import Array
from pcbcore.datasets.prepared import Prepared
from pcbcore.datasets.store import Record
from pcbcore.geometry import scaling
from pcbcore.inference.detector import as_seen
from pcbcore.models.spec import AlignmentSettings, Card, image_channels, takes_reference
from pcbcore.training.cache import PictureCache

Kind = Literal["image", "good"]


class Sources:
    """`good` is a record's template. For a reference model it is the reference, aligned as inference would."""

    def __init__(
        self,
        data: Prepared,
        card: Card,
        alignment: AlignmentSettings | None,
        cache_mb: int,
        scratch: Path | None = None,
    ) -> None:
        self.data, self.card, self.alignment = data, card, alignment
        self.compares = takes_reference(card.network)
        self._cache = PictureCache(cache_mb, scratch)
        # A board's images come in a row, and share their template.
        self._stored = lru_cache(1)(lambda key: self._seen(data.dataset.picture(key)))

    def preload(self, records: Iterable[Record]) -> None:
        for record in records:
            kinds: list[Kind] = ["image", "good"] if self.compares or record.reference else ["image"]
            for kind in kinds:
                if (key := self._key(record, kind)) not in self._cache:
                    self._cache.add(key, self.get(record, kind))

    def _key(self, record: Record, kind: Kind) -> object:
        if kind == "image":
            return record.image
        return (record.name, kind) if self.compares and self.alignment else record.reference

    def get(self, record: Record, kind: Kind) -> Array:
        if (key := self._key(record, kind)) in self._cache:
            return self._cache[key]
        if kind == "image":
            return self._seen(self.data.dataset.picture(record.image))
        if self.compares and self.alignment:
            reference = Views(self._seen(self.data.reference(Sample.plain(record))))
            with suppress(NotAligned):  # the template is in register, if less exactly
                return align(Views(self.get(record, "image")), reference, self.alignment.min_agreement).reference
        return self.template(record)

    def template(self, record: Record) -> Array:
        """As it is stored: not captured again, nor aligned."""
        if record.reference is None:
            return self._seen(self.data.template(Sample.plain(record)))
        return self._stored(record.reference)

    def _seen(self, image: Array) -> Array:
        return as_seen(image, self.card).pixels

    def in_colour(self, record: Record) -> Array:
        """The painter tells pads from copper by their tint, even for a network that sees none."""
        if image_channels(self.card.network) == 3:
            return self.get(record, "image")
        return images.load(self.data.dataset.picture(record.image), scale_for=self.card.view.scale_for).pixels


def to_original(record: Record, source: Array) -> Array:
    """From a source's pixels to those of the image as it is stored."""
    return scaling(record.width / source.shape[1], record.height / source.shape[0])
