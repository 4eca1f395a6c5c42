import json
import subprocess
import sys
from importlib.metadata import Distribution

import pandas as pd
from weasel.util import load_project_config

import spacy_litkit as litkit


def test_every_dep_is_shipped_fetched_or_made_by_an_earlier_step(project):
    config = load_project_config(project.path)
    commands = {command["name"]: command for command in config["commands"]}
    for steps in config["workflows"].values():
        made = [asset["dest"] for asset in config["assets"]]
        for command in map(commands.get, steps):
            for dep in command["deps"]:
                assert (project.path / dep).exists() or any(m.startswith(dep) for m in made), dep
            made += command.get("outputs", [])


def test_the_default_workflow_analyses_the_sample_once(project):
    project.run("all")
    assert len(pd.read_csv(project.results / "sample" / "chapters.csv")) == 4
    assert "Harrow Light" in (project.results / "sample" / "report.html").read_text("utf-8")
    assert "nothing changed" in project.run("all")


def test_a_folder_of_books_gives_a_corpus(project):
    books = project.path / "My books"
    books.mkdir()
    (books / "story.txt").write_text(litkit.sample(), "utf-8")
    project.run("corpus", books=books)
    assert len(pd.read_parquet(project.results / "corpus" / "chapters")) == 4


def test_the_classifier_learns_from_the_sample_or_from_the_users_file(project):
    model = project.results / "classifier.npz"
    assert "Macro F1" in project.run("classifier")
    texts = ["Will you have me, sir?", "He shut the door and she went up the stairs."]
    assert list(litkit.classify.load(model).predict(texts).predicted) == ["speech", "narration"]

    reviews = project.path / "my reviews.csv"
    reviews.write_text("The review,stars\n" + "a fine book,good\na dull book,bad\n" * 5, "utf-8")
    project.run(
        "train-classifier", examples=reviews, text_column="The review", label_column="stars"
    )
    assert list(litkit.classify.load(model).predict(["so dull"]).predicted) == ["bad"]


def package(project, config, build):
    """Run the workflow, check what `spacy apply` wrote, and return the package's folder."""
    project.run("package", config=f"configs/{config}.cfg", build=build)
    expected = litkit.load(config)(litkit.sample())
    applied = litkit.load_doc(project.results / "sample.spacy")
    for name in ("tokens", "sentences", "chapters", "characters", "quotes", "edges"):
        pd.testing.assert_frame_equal(litkit.table(applied, name), litkit.table(expected, name))
    return project.results / "en_litkit-0.1.0"


def test_the_packaged_pipeline_requires_litkit_installs_and_loads(project):
    (wheel,) = package(project, "default", "wheel").glob("dist/*.whl")
    site = project.path / "site"
    pip = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps"]
    subprocess.run([*pip, "--target", site, wheel], check=True)
    requirements = Distribution.at(site / "en_litkit-0.1.0.dist-info").requires
    assert any(requirement.startswith("spacy-litkit") for requirement in requirements)

    code = "import spacy; doc = spacy.load('en_litkit')(input()); print(*doc.spans['quotes'])"
    said = subprocess.check_output([sys.executable, "-c", code], cwd=site, input=b'"Go," said Ann.')
    assert b"Go" in said and b"Ann" not in said


def test_the_other_config_is_packaged_too(project):
    meta = json.loads((package(project, "en_core_web_sm", "none") / "meta.json").read_bytes())
    assert "litkit_model" in meta["pipeline"]
    assert any(requirement.startswith("spacy-litkit") for requirement in meta["requirements"])
