"""A built package carries the pipeline's own files, for `pcbcore init`. All else is in pyproject.toml."""

import shutil
import sys
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

sys.path.insert(0, str(Path(__file__).parent))

from pcbcore.project import template_files  # noqa: E402


class BuildWithTemplate(build_py):
    def run(self) -> None:
        super().run()
        for file in template_files(Path()):
            target = Path(self.build_lib, "pcbcore", "template", file)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


setup(cmdclass={"build_py": BuildWithTemplate})
