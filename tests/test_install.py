"""The wheel, as a user gets it: built from the sdist, and run outside the checkout."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import spacy_litkit as litkit

ROOT = Path(__file__).resolve().parents[1]
FOLDERS = {"spacy_litkit": "spacy_litkit", "configs": "spacy_litkit/configs"}  # to their places
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
SPAWN = """
import multiprocessing
import spacy_litkit as litkit

multiprocessing.set_start_method("spawn")
nlp = litkit.load()
alone = litkit.table(nlp(litkit.sample()), "quotes")
docs = nlp.pipe([litkit.sample()] * 2, n_process=2, batch_size=1)
print([litkit.table(doc, "quotes").equals(alone) for doc in docs])
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy to build from, since a build writes beside its source."""
    source = tmp_path_factory.mktemp("source")
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    litter = shutil.ignore_patterns("__pycache__", ".*")
    for name in FOLDERS:
        shutil.copytree(ROOT / name, source / name, ignore=litter)
    return source


@pytest.fixture(scope="module")
def wheel(source):
    run(sys.executable, "-m", "build", cwd=source)
    return next(source.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def program(wheel, tmp_path_factory):
    """Find a program of a new environment that holds the wheel and borrows its dependencies."""
    home = tmp_path_factory.mktemp("environment")
    venv.create(home, symlinks=os.name != "nt")
    run(sys.executable, "-m", "pip", "--python", home, "install", "--no-deps", wheel)
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    site_packages = Path(paths["purelib"])
    # Python skips the .pth files of a borrowed folder, and with them any editable install.
    (site_packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), "utf-8")
    for absent in ("en_core_web_sm", "distributed", "textblob", "torch", "transformers"):
        (site_packages / f"{absent}.py").write_text("raise ImportError", "utf-8")
    return lambda name: shutil.which(name, path=paths["scripts"])


def test_the_wheel_holds_every_file_of_the_package_and_no_other(source, wheel):
    expected = {
        f"{place}/{file.relative_to(source / folder).as_posix()}"
        for folder, place in FOLDERS.items()
        for file in (source / folder).rglob("*")
        if file.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_analyze_needs_no_model_no_extra_and_no_utf8_locale(program, tmp_path):
    (tmp_path / "Zoë.txt").write_text(litkit.sample().replace("Eleanor", "Éléonore"), "utf-8")
    environment = {**os.environ, **ASCII_LOCALE}

    printed = run(
        program("litkit"), "analyze", "Zoë.txt", "--out", "été", cwd=tmp_path, env=environment
    )

    assert "Éléonore" in printed
    for name in ("report.html", "cast.csv", "quotes.csv"):
        assert "Éléonore" in (tmp_path / "été" / name).read_text("utf-8")


def test_processes_need_no_fork(program, tmp_path):
    assert run(program("python"), "-c", SPAWN, cwd=tmp_path, timeout=300) == "[True, True]\n"


def imported_modules():
    for file in (ROOT / "spacy_litkit").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module.partition(".")[0]


def test_the_dependencies_are_what_the_package_imports():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    modules = set(imported_modules()) - sys.stdlib_module_names
    modules -= {"spacy_litkit", "distributed", "torch"}  # ourselves, and the extras
    modules.add("spacy_lookups_data")  # spaCy imports it for us
    providers = packages_distributions()

    assert {canonicalize_name(providers[module][0]) for module in modules} == declared
