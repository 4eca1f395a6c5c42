"""Install what the tests need into .venv, then run ruff, mypy, import-linter and pytest.

It needs only Python. `--torch` installs the transformers extra and runs its tests instead.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
MODEL = "en_core_web_sm"
TESTED_TORCH = "torch==2.13.0"


def run(program: str, *arguments: str) -> None:
    print("$", program, *arguments, flush=True)
    path = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    command = [shutil.which(program, path=path) or program, *arguments]
    if status := subprocess.call(command, cwd=ROOT, env={**os.environ, "PATH": path}):
        sys.exit(status)


def ask(expression: str) -> str:
    """The value of an expression in the environment's Python."""
    code = f"import importlib.util, sysconfig; print({expression})"
    return subprocess.check_output([PROGRAMS / "python", "-c", code], text=True).strip()


def install_model() -> None:
    if ask(f"importlib.util.find_spec({MODEL!r})") != "None":
        return
    if not shutil.which("micromamba"):
        run("python", "-m", "spacy", "download", MODEL)
        return
    site_packages = Path(ask("sysconfig.get_path('purelib')"))
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "model")
        options = ["--quiet", "--yes", "--no-deps", "--prefix", str(prefix), "-c", "conda-forge"]
        run("micromamba", "create", *options, f"spacy-model-{MODEL}=3.8")
        package = next(prefix.rglob(f"{MODEL}/__init__.py")).parent
        for folder in package.parent.glob(f"{MODEL}*"):
            shutil.copytree(folder, site_packages / folder.name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--torch", action="store_true", help="run the tests that need torch")
    torch = parser.parse_args().torch
    if not PROGRAMS.exists():
        venv.create(ENVIRONMENT, with_pip=True)
    wanted = [".[test,transformers]", TESTED_TORCH] if torch else [".[test]"]
    run("python", "-m", "pip", "install", "--quiet", "--editable", *wanted)
    install_model()
    if torch:
        run("pytest", "-m", "torch")
        return
    run("ruff", "check")
    run("ruff", "format", "--check")
    run("mypy")
    run("lint-imports")
    run("pytest", "-n", "auto", "--dist", "loadfile", "-ra")


if __name__ == "__main__":
    main()
