"""The package as users install it, away from the checkout. It borrows this environment's libraries."""

import json
import sys
import sysconfig

import pytest

# Python reports every connection and look-up to this hook.
WATCH_NETWORK = """
import os, sys
sys.addaudithook(
    lambda event, details: event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname", "socket.sendto")
    and print(event, details, file=open(os.environ["NETWORK_LOG"], "a"))
)
"""


@pytest.fixture
def install(finished, tmp_path):
    def installed(origin):
        source, user = finished.clone(tmp_path / "source"), type(finished)(tmp_path)
        pip = ("-m", "pip", "--disable-pip-version-check", "-q")
        offline = ("--no-deps", "--no-index", "--no-build-isolation")
        package = f"git+{source.root.as_uri()}"
        if origin == "wheel":
            source.run(sys.executable, *pip, "wheel", *offline, "-w", tmp_path, ".")
            (package,) = tmp_path.glob("*.whl")
        user.run(sys.executable, "-m", "venv", "--without-pip", "venv")
        (site,) = tmp_path.glob("venv/lib/*/site-packages")
        (site / "libraries.pth").write_text(sysconfig.get_path("purelib"))
        user.run("venv/bin/python", *pip, "install", *offline, "--ignore-installed", package)
        (site / "watch_network.py").write_text(WATCH_NETWORK)
        (site / "watch_network.pth").write_text("import watch_network")
        user.env |= {"PATH": f"{tmp_path / 'venv/bin'}:{user.env['PATH']}", "NETWORK_LOG": str(tmp_path / "network")}
        assert user.run("python", "-c", "import pcbcore; print(pcbcore.__file__)").startswith(str(site))
        user.run("pcbcore", "samples", "demo")
        output = user.run("pcbcore", "inspect", "demo/boards", "--reference", "demo/good.jpg", "--out", "out", status=1)
        assert "5 pass" in output and (tmp_path / "out/report.html").exists()
        user.run("pcbcore", "init", "project")
        user.root = tmp_path / "project"
        return user, site

    return installed


def test_from_a_git_url_it_inspects_and_writes_the_checkouts_project(install, finished):
    project, _ = install("git")
    for name in ("params.yaml", "stages/train.py", ".dvc/config"):
        assert (project.root / name).read_bytes() == (finished.root / name).read_bytes()
    assert "train@synthetic-loupe-ref-0" in project.run("dvc", "stage", "list")
    assert "already has dvc.yaml" in project.run("pcbcore", "init", ".", status=2)


def test_from_a_wheel_a_project_runs_offline_publishes_and_notices_a_new_version(install, tmp_path):
    project, site = install("wheel")
    project.run("dvc", "repro")
    project.commit()
    assert list(json.loads((project.root / "reports/metrics.json").read_text())) == ["synthetic-loupe-ref-0"]
    assert project.stages_run("repro") == {"version"}
    project.run("pcbcore", "publish")
    assert "differences: 0" in project.run("pcbcore", "verify", "reports/published/demo")
    assert not (tmp_path / "network").exists()

    with (site / "pcbcore/__init__.py").open("a") as code:
        code.write("# a later commit\n")
    project.run("dvc", "repro", "version")
    assert "train@synthetic-loupe-ref-0" in json.loads(project.run("dvc", "status", "--json"))
