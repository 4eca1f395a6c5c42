import shutil
import subprocess
import sys
import tomllib
import zipfile

import pandas as pd
import pytest
from weasel.util import load_project_config

NOVEL, BOOK = "DaisyMiller", "41_the_legend_of_sleepy_hollow"
DOCUMENTS = ["GUM_fiction_giants", "en_lines-ud-dev-doc3"]
SELECTION = "scripts/datasets/selection.toml"


@pytest.fixture
def selection(project):
    return tomllib.loads((project.path / SELECTION).read_text("utf-8"))


@pytest.fixture
def assets(project, data, selection):
    """A few books, laid out as they are published, and a selection of some of them."""
    assets = project.path / "assets"
    (assets / "ud").mkdir(parents=True)
    with zipfile.ZipFile(assets / "pdnc.zip", "w") as archive:
        for file in (data / "pdnc").glob("[DE]*/*"):
            archive.write(file, f"pdnc-1a2b/data/{file.parent.name}/{file.name}")
    with zipfile.ZipFile(assets / "litbank.zip", "w") as archive:
        for file in (data / "litbank").rglob("4?_*"):
            archive.write(file, f"litbank-3c4d/{file.relative_to(data / 'litbank').as_posix()}")
    for file in (data / "ud").glob("GUM*"):
        shutil.copy(file, assets / "ud")
    lines = (file.read_bytes().strip() + b"\n\n" for file in (data / "ud").glob("lines*"))
    (assets / "ud" / "en_lines-ud-dev.conllu").write_bytes(b"".join(lines))

    checksums = "".join(f'{name} = "{selection["ud"][name]}"\n' for name in DOCUMENTS)
    few = f'pdnc = ["{NOVEL}"]\nlitbank = ["{BOOK}"]\n[ud]\n{checksums}'
    (project.path / SELECTION).write_text(few, "utf-8")
    return assets


def test_the_selection_is_the_labelled_data(project, data, selection):
    assert set(selection["pdnc"]) == {folder.name for folder in (data / "pdnc").iterdir()}
    assert set(selection["litbank"]) == {file.stem for file in data.glob("litbank/original/*")}
    assert len(selection["ud"]) == len(list(data.glob("ud/*.conllu")))
    urls = " ".join(asset["url"] for asset in load_project_config(project.path)["assets"])
    assert all(f"/{name}.conllu" in urls for name in selection["ud"] if name.startswith("GUM"))


def test_the_figures_are_those_of_the_scorer_that_comes_with_the_data(project, data, assets):
    assert "may differ" not in project.run("select-data")
    project.run("score")
    scores = {file.stem: pd.read_csv(file, index_col=0) for file in project.results.glob("*/*.csv")}
    books = {"grammar": DOCUMENTS, "names": [BOOK], "cast": [NOVEL], "speech": [NOVEL]}
    assert {suite: list(table.index) for suite, table in scores.items()} == books

    (scorer,) = data.parent.glob("*/score.py")
    for suite, table in scores.items():
        command = [sys.executable, scorer, suite, "--data", assets / "selected"]
        figures = subprocess.check_output(command, text=True).split()[2:]
        assert figures == [f"{name}={mean:.3f}" for name, mean in table.mean().items()]


def test_a_revised_document_and_a_missing_book_are_named(project, assets):
    treebank = assets / "ud" / "GUM_fiction_giants.conllu"
    treebank.write_bytes(treebank.read_bytes().replace(b"\tNOUN\t", b"\tVERB\t", 1))
    assert "GUM_fiction_giants is not the revision" in project.run("select-data")

    (assets / "clone").mkdir()
    assert NOVEL in project.run("select-data", pdnc="assets/clone", succeeds=False)
    assert (assets / "selected" / "pdnc" / NOVEL / "novel_text.txt").exists()
