import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from playwright.sync_api import sync_playwright

import spacy_litkit as litkit

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's own cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LITKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def need():
    """Skip a test for want of something outside the repository. In CI, fail it instead."""

    def need(available, reason):
        if not available:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)

    return need


@pytest.fixture(scope="session")
def data(need):
    need(DATA.is_dir(), "the real books of ../shared/data are absent")
    return DATA


@pytest.fixture(scope="module")
def browser(need):
    """Playwright runs an event loop, which must not outlast the tests that use it."""
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    need(chromium, "there is no chromium on PATH")
    quiet = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=quiet)


@pytest.fixture(scope="session")
def nlp():
    """The default pipeline. Tests that change a pipeline must build their own."""
    return litkit.load()


@pytest.fixture(scope="session")
def story(nlp):
    """The bundled sample. Tests that change a Doc must make their own."""
    return nlp(litkit.sample())


@pytest.fixture(scope="session")
def saved(story, tmp_path_factory):
    """The file that holds `story`."""
    path = tmp_path_factory.mktemp("saved") / "book.spacy"
    litkit.save_doc(story, path)
    return path


@pytest.fixture(scope="session")
def great_expectations(nlp, data):
    return nlp(litkit.read(data / "gutenberg/great-expectations-1400.txt"))


@pytest.fixture(scope="session")
def alice(nlp, data):
    return nlp(litkit.read(data / "gutenberg/alice-11-2016.txt"))


@pytest.fixture(scope="session")
def cli():
    """Run the `litkit` command in a process of its own."""

    def run(*arguments, **options):
        command = [sys.executable, "-m", "spacy_litkit", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", **options)

    return run
