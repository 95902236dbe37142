"""A tiny study through real DVC, in a repository of its own. The tests share it, and each leaves it finished."""

import io
import json
import re

import pandas as pd
import pytest

RUNS = ["synthetic-vr-yolo-0", "synthetic-loupe-ref-0"]


@pytest.fixture(scope="module")
def project(new_project, raw_params):
    ablation = {
        "name": "ablation",
        "variants": ["yolov5s", "cgn"],
        "protocol": "vr",
        "viewpoints": True,
        "repeated": ["yolov5s"],
        "repeat_seeds": [1],
    }
    changes = {"study.variants": ["vr-yolo", "loupe-ref"], "studies.ablation": raw_params()["study"] | ablation}
    changes["studies.folds"] = raw_params()["study"] | {"name": "folds", "variants": ["loupe-ref"], "protocol": "folds"}
    changes |= {"split.folds": 2, "split.held_out.val": 0.2, "export.max_map50_loss": 1}
    changes["inference.min_score"] = 0.0008  # after so few steps, Loupe's scores are still near their first 0.0009
    project = new_project(changes)
    project.run("dvc", "repro")
    project.commit()
    return project


def links_resolve(folder):
    links = re.findall(r"\]\((.*?)\)", (folder / "README.md").read_text())
    return len(links) >= 7 and all((folder / link).exists() for link in links)


def test_the_report_is_whole_and_modest(project):
    report = project.root / "reports/latest"
    assert links_resolve(report)
    assert "This data is generated" in (report / "README.md").read_text()
    assert "So short a schedule ranks nothing" in (report / "README.md").read_text()
    results = pd.read_csv(report / "results.csv")
    assert list(results)[:8] == ["dataset", "protocol", "schedule", "variant", "seed", "test_set", "map50", "map50_95"]
    assert results[["variant", "test_set", "shared_boards"]].to_numpy().tolist() == [
        ["vr-yolo", "test", 0],
        ["loupe-ref", "test", 0],
    ]
    assert project.stages_run("repro") == set()


def test_dvc_shows_metrics_and_plots_by_run(project):
    metrics = json.loads(project.run("dvc", "metrics", "show", "--json"))[""]["data"]["reports/metrics.json"]["data"]
    assert list(metrics) == RUNS and {"map50", "missed", "fps"} <= set(metrics[RUNS[0]])
    plots = json.loads(project.run("dvc", "plots", "show", "--json"))["data"]
    assert {name: {row["run"] for row in plot[0]["content"]["data"]["values"]} for name, plot in plots.items()} == {
        name: set(RUNS) for name in ("precision-recall", "validation", "loss")
    }


def test_a_bad_key_stops_the_pipeline_even_when_all_is_cached(project):
    with (project.root / "params.yaml").open("a") as params:
        params.write("trian: {device: cpu}\n")
    output = project.run("dvc", "repro", status=255)
    project.run("git", "checkout", "params.yaml")
    assert "unknown key 'trian'" in output and "Traceback" not in output


def test_changing_one_variant_reruns_it_and_the_report_alone(project):
    stages = project.stages_run("exp", "run", "-S", "variants.loupe-ref.loss.gains.box=1e-1")
    assert stages == {
        "train@synthetic-loupe-ref-0",
        "evaluate@synthetic-loupe-ref-0",
        "benchmark@synthetic-loupe-ref",
        "report",
    }
    assert "synthetic-loupe-ref-0.fps" in project.run("dvc", "metrics", "diff", "--all")
    project.commit()


def test_editing_a_plot_reruns_the_report_alone_and_only_finished_clean_studies_are_published(project):
    with (project.root / "pcbcore/reporting/plots.py").open("a") as plots:
        plots.write("# edited\n")
    assert "commit these first" in project.run("pcbcore", "publish", status=2)
    project.commit()
    assert "not finished; run `dvc repro` for: report" in project.run("pcbcore", "publish", status=2)
    assert project.stages_run("repro") == {"report"}

    project.run("pcbcore", "publish")
    published = project.root / "reports/published/demo"
    provenance = json.loads((published / "provenance.json").read_text())
    assert (provenance["format_version"], provenance["commit"]) == (1, project.run("git", "rev-parse", "HEAD").strip())
    assert list(provenance["runs"]) == RUNS and len(provenance["datasets"]["synthetic"]["split"]["test"]) == 3
    assert {path.name for path in published.glob("predictions/*")} == {f"{run}.csv.gz" for run in RUNS}
    assert (published / "dvc.lock").read_text() == (project.root / "dvc.lock").read_text()
    assert links_resolve(published)
    assert "pass --replace" in project.run("pcbcore", "publish", status=2)
    assert "code: unchanged" in project.run("pcbcore", "verify", published)
    project.commit()


def test_score_gives_stored_predictions_their_reported_figures(project):
    output = project.run(
        "pcbcore", "score", f"runs/evaluations/{RUNS[1]}/test.csv.gz", "--dataset", "synthetic", "--name", "rival"
    )
    row, reported = (
        pd.read_csv(io.StringIO(output)).iloc[0],
        pd.read_csv(project.root / "reports/latest/results.csv").iloc[1],
    )
    assert (row["variant"], row["map33"], row["defects"]) == ("rival", reported["map33"], reported["defects"])


def test_export_writes_an_int8_model_from_the_projects_data(project, tmp_path):
    output = project.run(
        "pcbcore", "export", f"runs/models/{RUNS[1]}.safetensors", "--out", tmp_path / "a.xml", "--int8"
    )
    assert "validation images is" in output and "FakeQuantize" in (tmp_path / "a.xml").read_text()


def test_a_preset_with_another_protocol_viewpoints_and_repeated_seeds(project):
    project.run("dvc", "exp", "run", "-S", "study=${studies.ablation}")
    report = project.root / "reports/latest"
    results, page = pd.read_csv(report / "results.csv"), (report / "README.md").read_text()
    assert set(zip(results["variant"], results["seed"], strict=True)) == {("yolov5s", 0), ("yolov5s", 1), ("cgn", 0)}
    assert set(results["test_set"]) == {"test", "shear0.03-rotate5", "shear0.06-rotate5", "shear0.06-rotate10"}
    assert re.search(r"`yolov5s` → `cgn`.*none: undertrained", page) and "over seeds" in page
    assert links_resolve(report)
    project.run("git", "checkout", ".")
    project.run("dvc", "checkout", "--force")


def test_folds_give_one_row_for_all_images(project):
    project.run("dvc", "exp", "run", "-S", "study=${studies.folds}")
    report = project.root / "reports/latest"
    assert pd.read_csv(report / "results.csv")[["images", "shared_boards", "not_aligned"]].to_numpy().tolist() == [
        [18, 0, 0]
    ]
    project.run("pcbcore", "publish")
    assert "differences: 0" in project.run("pcbcore", "verify", "reports/published/folds")
    assert "is tested once, by the one of 2 models" in (report / "README.md").read_text()
    project.run("git", "checkout", ".")
    project.run("dvc", "checkout", "--force")
