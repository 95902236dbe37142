"""The commands. Each imports what it needs itself, so that the others start quickly."""

import json
import sys
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from pcbcore.cli import inspecting
from pcbcore.errors import PcbError, plain_errors

app = typer.Typer(
    help="Find defects on bare circuit boards.",
    no_args_is_help=True,
    add_completion=False,
)
for command in (inspecting.inspect, inspecting.golden, inspecting.samples):
    app.command(rich_help_panel="Inspecting boards")(command)
in_project = partial(app.command, rich_help_panel="Training and auditing")


@in_project()
def check(
    dataset: Annotated[str, typer.Argument(help="A data set in params.yaml, or any folder or archive.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    kind: Annotated[str | None, typer.Option("--format", help="Of a folder or archive, as under own.datasets.")] = None,
) -> None:
    """Count a data set's images and boxes, and list every problem and leak. Exits with 1 if there is any."""
    with plain_errors():
        from pcbcore import layout
        from pcbcore.config import load_params, validated
        from pcbcore.datasets.checking import as_text, check
        from pcbcore.settings.data import OwnDataset

        params = load_params() if Path("params.yaml").exists() else None
        names = [*params.datasets, *params.own.datasets] if params else []
        if params and dataset in names:
            if kind:
                raise PcbError(f"--format is for a folder or archive; {dataset} takes its format from params.yaml")
            result = check(dataset, params.dataset(dataset), params, layout.mirror())
        elif Path(dataset).exists():
            result = check(
                "data", validated(OwnDataset, {"path": dataset, "scale": 1, "format": kind}, "the call"), None, None
            )
        else:
            raise PcbError(f"'{dataset}' is no folder or archive, and no data set of: {', '.join(names) or 'none'}")
    print(json.dumps(result, indent=1) if as_json else as_text(result))
    sys.exit(int(any(each["stops"] for each in result["problems"]) or bool(result["leaks"])))


@in_project()
def export_data(
    dataset: Annotated[str, typer.Argument(help="A data set that the pipeline has split.")],
    kind: Annotated[Literal["yolo", "coco"], typer.Option("--format")],
    out: Annotated[Path, typer.Option(help="A new folder.", file_okay=False)],
    fold: Annotated[int, typer.Option(help="Whose split, under the folds protocol.", min=0)] = 0,
) -> None:
    """Write a data set with its split for other tools."""
    with plain_errors():
        from pcbcore.config import load_params
        from pcbcore.datasets import exporting
        from pcbcore.datasets.prepared import Prepared

        if fold >= len(folds := Prepared.of_study(dataset, load_params()).folds):
            raise PcbError(f"--fold must be below {len(folds)}")
        exporting.export_data(folds[fold], exporting.write_yolo if kind == "yolo" else exporting.write_coco, out)
    print(f"wrote {out}")


@in_project()
def publish(
    replace: Annotated[bool, typer.Option("--replace", help="Replace a published study of the same name.")] = False,
) -> None:
    """Copy the finished study to reports/published/, with its predictions and provenance."""
    with plain_errors():
        from pcbcore.config import load_params
        from pcbcore.reporting.publish import publish

        print(f"published {publish(load_params(), replace)}")


@in_project()
def verify(folder: Annotated[Path, typer.Argument(help="A published study.", exists=True, file_okay=False)]) -> None:
    """Check a published study against its data and predictions, without training. Exits with 1 on any difference."""
    with plain_errors():
        from pcbcore import layout
        from pcbcore.auditing.verify import verify

        audit = verify(folder, layout.mirror())
    print("\n".join(audit.lines()))
    sys.exit(int(bool(audit.differences)))


@in_project()
def init(
    folder: Annotated[Path, typer.Argument(help="Where the project is to be.", file_okay=False)],
    update: Annotated[
        bool, typer.Option("--update", help="Replace its dvc.yaml and stages with this version's.")
    ] = False,
) -> None:
    """Write a DVC project that trains with the installed pcbcore."""
    with plain_errors():
        from pcbcore.project import init

        init(folder, update)
    print(f"wrote {folder}; commit it, and run `dvc repro` there")


@in_project()
def export(
    model: Annotated[Path, typer.Argument(help="A trained .safetensors model.", exists=True, dir_okay=False)],
    out: Annotated[Path, typer.Option(help="NAME.onnx, or NAME.xml for OpenVINO.", dir_okay=False)],
    int8: Annotated[bool, typer.Option("--int8", help="Quantise, calibrating on the model's training data.")] = False,
    replace: Annotated[bool, typer.Option("--replace", help="Replace files of that name.")] = False,
) -> None:
    """Write a model as ONNX or OpenVINO, and check its boxes against torch."""
    with plain_errors():
        from pcbcore.config import load_params
        from pcbcore.exporting.export import export
        from pcbcore.exporting.quantising import Quantiser

        print(f"wrote {out}: {export(model, out, Quantiser(load_params()) if int8 else None, replace)}")


@in_project()
def score(
    predictions: Annotated[
        Path,
        typer.Argument(help="CSV (image, label, score, x1, y1, x2, y2) or COCO results.", exists=True, dir_okay=False),
    ],
    dataset: Annotated[str, typer.Option(help="A data set that the pipeline has split.")],
    annotations: Annotated[
        Path | None, typer.Option(help="The COCO file whose numbers COCO results use.", exists=True, dir_okay=False)
    ] = None,
    name: Annotated[str, typer.Option(help="What to call the tool in the variant column.")] = "other",
) -> None:
    """Score another tool's predictions on our split, and print rows in the form of results.csv."""
    with plain_errors():
        from pcbcore.config import load_params
        from pcbcore.datasets.prepared import Prepared
        from pcbcore.evaluation.outside import score_file
        from pcbcore.reporting.results import results_table

        params = load_params()
        if not name[:1].isalnum():
            raise PcbError("--name must start with a letter or a digit, or a spreadsheet would take it for a formula")
        data = Prepared.of_study(dataset, params)
        common: dict[str, Any] = {
            "dataset": dataset,
            "protocol": data.split.protocol,
            "schedule": None,
            "variant": name,
            "seed": None,
        }
        common |= data.split.sharing(data.samples)
        figures = score_file(predictions, annotations, data, params.evaluate)
        print(
            results_table([row | common | {"test_set": test_set} for test_set, row in figures.items()]).to_csv(
                index=False
            ),
            end="",
        )
