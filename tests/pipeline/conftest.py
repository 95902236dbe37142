"""Tiny studies through real DVC, each in a repository of its own."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from pcbcore.project import template_files

ROOT = Path(__file__).parents[2]
IDENTITY = {
    f"GIT_{role}_{key}": value
    for role in ("AUTHOR", "COMMITTER")
    for key, value in (("NAME", "test"), ("EMAIL", "test@example.com"))
}


class Project:
    def __init__(self, root):
        self.root = root
        self.env = os.environ | IDENTITY | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
        self.env.pop("PYTHONDONTWRITEBYTECODE", None)  # it would hide __pycache__ folders that DVC must ignore

    def run(self, *command, status=0, **options):
        done = subprocess.run(
            command, cwd=self.root, env=self.env, capture_output=True, text=True, check=False, **options
        )
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr * bool(status)

    def start(self, *command):
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        return subprocess.Popen(command, cwd=self.root, env=self.env, start_new_session=True, **quiet)

    def stages_run(self, *command):
        return set(re.findall(r"Running stage '(.*)'", self.run("dvc", *command))) - {"check"}

    def commit(self):
        self.run("git", "add", "-A")
        self.run("git", "commit", "-qm", "Run the study", "--allow-empty")

    def set_params(self, raw):
        YAML().dump(raw, self.root / "params.yaml")

    def clone(self, target):
        self.run("git", "clone", "-q", ".", target)
        return Project(target)

    def copy(self, target):
        return Project(shutil.copytree(self.root, target))


@pytest.fixture(scope="session")
def new_project(tmp_path_factory, raw_params):
    """A checkout of this code, whose params are the tiny ones with these changes."""

    def make(changes):
        project = Project(tmp_path_factory.mktemp("project"))
        shutil.copytree(ROOT / "pcbcore", project.root / "pcbcore")
        for name in [
            *template_files(ROOT),
            *map(Path, ("pyproject.toml", "setup.py", "MANIFEST.in", "README.md", "LICENSE")),
        ]:
            (project.root / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, project.root / name)
        project.set_params(raw_params(changes))
        project.run("git", "init", "-q")
        return project

    return make


@pytest.fixture(scope="session")
def small_params(raw_params):
    """One quick run."""
    return lambda changes=None: raw_params(
        {"study.variants": ["loupe-ref"], "inference.min_score": 0.0008} | (changes or {})
    )


@pytest.fixture(scope="session")
def finished(new_project, small_params):
    """Tests work on a copy or a clone of it."""
    project = new_project({})
    project.set_params(small_params())
    project.run("dvc", "repro")
    project.commit()
    return project
