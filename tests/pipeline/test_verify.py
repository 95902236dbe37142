import gzip
import json
import shutil

import pandas as pd
import pytest

from pcbcore.auditing.verify import file_digests, verify
from pcbcore.errors import PcbError


@pytest.fixture(scope="module")
def published(finished, tmp_path_factory):
    project = finished.copy(tmp_path_factory.mktemp("verify") / "project")
    project.run("pcbcore", "publish")
    return project.root / "reports/published/demo"


@pytest.fixture
def study(published, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return shutil.copytree(published, tmp_path / "study")


def edit(path, old, new):
    assert old in (text := path.read_text())
    path.write_text(text.replace(old, new, 1))


def a_figure(study):
    table = pd.read_csv(study / "results.csv")
    table.assign(recall33=table["recall33"] + 0.001).to_csv(study / "results.csv", index=False)


def a_prediction(study):
    (path,) = study.glob("predictions/*")
    image = json.loads((study / "provenance.json").read_text())["datasets"]["synthetic"]["split"]["test"][0]
    path.write_bytes(gzip.compress(gzip.decompress(path.read_bytes()) + f"{image},short,1,0,0,9,9\n".encode()))


def the_split(study):
    provenance = json.loads((study / "provenance.json").read_text())
    sides = provenance["datasets"]["synthetic"]["split"]
    sides["train"].append(sides["test"][0])
    (study / "provenance.json").write_text(json.dumps(provenance))


def test_an_untouched_study_passes_and_says_what_was_not_checked(study):
    audit = verify(study, None)
    assert not audit.differences and audit.figures > 50 and {"threshold", "latency_ms"} <= audit.unchecked_columns
    assert "cannot tell whether it has changed" in audit.notes[0]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (a_figure, "recall33 is"),
        (a_prediction, "synthetic-loupe-ref-0.csv.gz on test"),
        (the_split, "the split of synthetic leaks the same source image"),
        (lambda study: edit(study / "README.md", "`loupe-ref` † | 0.0", "`loupe-ref` † | 0.9"), "mAP50 of `loupe-ref`"),
        (
            lambda study: edit(study / "params.yaml", "designs: 6\n", "designs: 7\n"),
            "the data synthetic has the digest",
        ),
    ],
)
def test_a_change_is_named_even_if_the_digests_were_changed_with_it(study, change, named):
    change(study)
    provenance = json.loads((study / "provenance.json").read_text())
    (study / "provenance.json").write_text(json.dumps(provenance | {"sha256": file_digests(study)}))
    assert any(named in difference for difference in verify(study, None).differences)


def test_a_change_that_moves_no_figure_is_named_by_its_digest(study):
    edit(study / "README.md", "Study", "Trial")
    assert verify(study, None).differences == ["README.md is not the file that was published"]
    (study / "results.csv").unlink()
    with pytest.raises(PcbError, match="not a whole published study"):
        verify(study, None)
