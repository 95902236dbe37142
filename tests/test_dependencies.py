"""dvc.yaml against the code: a missing dependency gives stale results, and a spare one wasted hours."""

import ast
import re
from pathlib import Path

import pytest
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[1]
DATA = (".txt", ".j2", ".safetensors")
STAGES = {name: stage.get("do", stage) for name, stage in YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"].items()}


def files_of(module):
    """The module's file and the `__init__.py` of each package above it."""
    parts = module.split(".")
    for depth in range(1, len(parts) + 1):
        base = ROOT.joinpath(*parts[:depth])
        yield from (path for path in (base / "__init__.py", base.with_suffix(".py")) if path.exists())


def used_files(module):
    """All of our code that a module can import, inside functions too, and the files it names beside itself."""
    found, waiting = set(), list(files_of(module))
    while waiting:
        path = waiting.pop()
        if path in found:
            continue
        found.add(path)
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import):
                waiting += [file for alias in node.names for file in files_of(alias.name)]
            elif isinstance(node, ast.ImportFrom):
                assert node.level == 0, f"{path} has a relative import"
                waiting += [file for alias in node.names for file in files_of(f"{node.module}.{alias.name}")]
            elif isinstance(node, ast.Constant):
                found |= {file for file in path.parent.iterdir() if file.name == node.value and file.suffix in DATA}
    return found


def declared_files(stage):
    paths = [ROOT / dep for dep in stage["deps"] if dep.startswith(("pcbcore", "stages"))]
    return {
        file for path in paths for file in ([path] if path.is_file() else path.rglob("*.*")) if file.suffix != ".pyc"
    }


@pytest.mark.parametrize("name", STAGES)
def test_deps_are_exactly_the_code_that_the_stage_uses(name):
    module = STAGES[name]["cmd"].split()[2]
    assert declared_files(STAGES[name]) == used_files(module)


@pytest.mark.parametrize("name", ["train", "evaluate", "benchmark"])
def test_editing_a_plot_reruns_no_model(name):
    assert not [file for file in declared_files(STAGES[name]) if "reporting" in file.parts]


def test_stages_run_without_dvc():
    imported = [
        node
        for stage in STAGES.values()
        for file in declared_files(stage)
        if file.suffix == ".py"
        for node in ast.walk(ast.parse(file.read_text()))
    ]
    modules = {node.module for node in imported if isinstance(node, ast.ImportFrom)}
    modules |= {alias.name for node in imported if isinstance(node, ast.Import) for alias in node.names}
    assert "torch" in modules
    assert not [module for module in modules if module.split(".")[0] in ("dvc", "ultralytics")]


def test_imports_run_down_the_table_of_the_architecture():
    rows = [
        line.split("|")[1]
        for line in (ROOT / "docs/architecture.md").read_text().splitlines()
        if line.startswith("| `")
    ]
    level = {name: index for index, row in enumerate(rows) for name in re.findall(r"`(\w+)", row)}
    for path in (ROOT / "pcbcore").rglob("*.py"):
        part = path.relative_to(ROOT / "pcbcore").parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.ImportFrom) and node.module.startswith("pcbcore"):
                used = f"{node.module}.{node.names[0].name}".split(".")[1]
                assert level[used] <= level[part], f"{path} imports {used}"
