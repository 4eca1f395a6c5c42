import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


class Project:
    """A copy of the project, so that no test writes into the checkout."""

    def __init__(self, path):
        self.path = path
        self.results = path / "results"
        shutil.copy(ROOT / "project.yml", path)
        for folder in ("configs", "scripts", "spacy_litkit"):
            shutil.copytree(ROOT / folder, path / folder)

    def run(self, name, *, succeeds=True, **variables):
        """What `spacy project run` prints."""
        command = [sys.executable, "-m", "spacy", "project", "run", name, "."]
        for key, value in variables.items():
            command += [f"--vars.{key}", value.as_posix() if isinstance(value, Path) else value]
        done = subprocess.run(command, cwd=self.path, capture_output=True, encoding="utf-8")
        assert (done.returncode == 0) == succeeds, done.stdout + done.stderr
        return done.stdout + done.stderr


@pytest.fixture
def project(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("project"))
