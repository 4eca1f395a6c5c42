import subprocess
import sys
from pathlib import Path

import spacy_litkit as litkit
from tests.support import blank_with

ROOT = Path(__file__).resolve().parents[2]


def test_a_folder_of_books_gives_weights_that_tag(tmp_path):
    story = litkit.sample().split("***")[2]
    (tmp_path / "book.txt").write_text((story * 100)[:195_000], encoding="utf-8")
    weights = tmp_path / "weights.npz"
    command = [sys.executable, "-m", "scripts.train_tagger", tmp_path, "--out", weights]
    command += ["--cache", tmp_path / "tagged", "--teacher", "en_core_web_sm", "--epochs", "20"]
    subprocess.run(command, cwd=ROOT, check=True)

    nlp = blank_with("tagger", weights=str(weights))
    assert [token.tag_ for token in nlp("She opened the door.")] == ["PRP", "VBD", "DT", "NN", "."]
