"""The commands that need no project: only photos."""

import signal
import sys
from pathlib import Path
from typing import Annotated

import typer

from pcbcore.errors import PcbError, plain_errors


def inspect(
    paths: Annotated[list[Path], typer.Argument(help="Images, or folders of them.", exists=True)],
    out: Annotated[Path, typer.Option(help="The folder for the results.", file_okay=False)],
    reference: Annotated[
        Path | None, typer.Option(help="A photo of a good board.", exists=True, dir_okay=False)
    ] = None,
    model: Annotated[Path | None, typer.Option(help="Instead of the bundled one.", exists=True, dir_okay=False)] = None,
    pixels_per_mm: Annotated[float | None, typer.Option(help="Of the images; gives places in millimetres.")] = None,
    threshold: Annotated[float | None, typer.Option(help="The least score of a call, instead of the model's.")] = None,
    resume: Annotated[bool, typer.Option("--resume", help="Go on with an interrupted inspection.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace earlier results in that folder.")] = False,
) -> None:
    """Give each board a verdict. Exits with 0 if all pass, 1 on any review or fail, and 2 on any error."""
    with plain_errors():
        from pcbcore.inspection.batch import inspect_files
        from pcbcore.inspection.inspector import Inspector
        from pcbcore.inspection.store import PAGE, Store

        store = Store(out, resume, replace)
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            verdicts = inspect_files(Inspector.load(model, threshold), paths, reference, pixels_per_mm, store)
        except KeyboardInterrupt:
            raise PcbError(f"interrupted after {store.verdicts.total()} boards; pass --resume to go on") from None
    print(", ".join(f"{verdicts[verdict]} {verdict}" for verdict in ("pass", "review", "fail", "error")))
    print(f"wrote {out / PAGE}")
    sys.exit(2 if verdicts["error"] else int(verdicts["pass"] < verdicts.total()))


def golden(
    paths: Annotated[list[Path], typer.Argument(help="Three or more photos of one design, or a folder.", exists=True)],
    out: Annotated[Path, typer.Option(help="The image to write; .png loses nothing.", dir_okay=False)],
    replace: Annotated[bool, typer.Option("--replace", help="Replace a file of that name.")] = False,
) -> None:
    """Build a reference from photos of boards that may each have defects."""
    with plain_errors():
        from pcbcore import images
        from pcbcore.files import staged
        from pcbcore.inspection.batch import find_images
        from pcbcore.inspection.golden import golden
        from pcbcore.inspection.inspector import Inspector

        if out.suffix.lower() not in (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp"):
            raise PcbError(f"{out.name} must end in .png, .jpg, .tif or .bmp")
        if out.exists() and not replace:
            raise PcbError(f"{out} exists; choose another name, or pass --replace")
        photos = list(find_images(paths, out if out.exists() else None).values())
        alignment = Inspector.load().rules.inference.alignment
        assert alignment is not None
        picture = golden(photos, alignment.min_agreement)
        with staged(out) as draft:
            draft.write_bytes(images.encode(picture, out.suffix))
    print(f"wrote {out} from {len(photos)} photos: the {picture.shape[1]} by {picture.shape[0]} pixels that three show")


def samples(folder: Annotated[Path, typer.Argument(help="A new folder.", file_okay=False)]) -> None:
    """Write generated photos to try `inspect` on: good.jpg and boards/."""
    with plain_errors():
        from pcbcore.inspection.samples import write_samples

        write_samples(folder)
    print(f"wrote {folder / 'good.jpg'} and {folder / 'boards'}")
