import os
import random
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from types import SimpleNamespace

import psutil
import pyarrow.parquet as pq
import pytest

import spacy_litkit as litkit
from spacy_litkit.corpus import pools, running, tasks
from spacy_litkit.corpus.store import Draft

PATIENCE = 180  # seconds; only a broken test waits so long
STYLES = {
    "Ann Marsh": ("upon", "whilst", "happy", ["garden", "rose", "meadow", "orchard", "blossom"]),
    "Ben Stone": ("on", "while", "dreadful", ["ship", "harbour", "anchor", "sailor", "storm"]),
}
# A component that misbehaves on cue, installed as a plugin so that every worker finds it.
TRAP = """
import os, pathlib, time
from spacy.language import Language

@Language.component("trap")
def trap(doc):
    gate = pathlib.Path(__file__).with_name("gate")
    if "Poison" in doc.text:
        os._exit(1)
    if "Explode" in doc.text:
        raise RuntimeError("a bug")
    if "Linger" in doc.text and gate.exists():
        gate.with_name(f"waiting-{os.getpid()}").touch()
        while gate.exists():
            time.sleep(0.05)
    return doc
"""


def story(seed, author="Ann Marsh", extra=""):
    on, during, feeling, things = STYLES[author]
    rng = random.Random(seed)
    lines = [f"---\nTitle: Story {seed}\nAuthor: {author}\n---"]
    for chapter in (1, 2):
        lines.append(f"CHAPTER {chapter}")
        for _ in range(rng.randint(8, 12)):
            a, b, c = rng.sample(things, 3)
            lines.append(f"Mr. Holt looked {on} the old {a} {during} Miss Vane saw a {b}.")
            lines.append(f'"It is a {feeling} {c}," said {rng.choice(["Mr. Holt", "Miss Vane"])}.')
    return "\n\n".join([*lines, extra])


@pytest.fixture(scope="session")
def write():
    def write(path, seed, **options):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(story(seed, **options), "utf-8")
        return path

    return write


@pytest.fixture(scope="session")
def run():
    """`litkit.corpus.run` made quick: its worker is in this process, and the index is blank."""

    @contextmanager
    def pool(jobs):
        with ThreadPoolExecutor(1) as threads:
            yield pools.Pool(threads.submit, ChildProcessError, 1)

    def blank_page(corpus, scratch):
        (scratch / "page").touch()
        return Draft.of(scratch / "page")

    def run(*arguments, index=False, **options):
        with pytest.MonkeyPatch.context() as patch:
            if not index:
                patch.setattr(tasks, "index", blank_page)
            patch.setattr(running, "local_pool", pool)
            return litkit.corpus.run(*arguments, **options)

    return run


@pytest.fixture(scope="session")
def contents():
    """Every dataset of a corpus folder, read whole."""

    def contents(out):
        folders = {file.parent for file in out.glob("*/*.parquet")}
        return {folder.name: pq.read_table(folder) for folder in folders}

    return contents


@pytest.fixture(scope="session")
def config_with():
    def config_with(path, *changes):
        text = (files("spacy_litkit.configs") / "default.cfg").read_text("utf-8")
        for old, new in changes:
            assert old in text
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return path

    return config_with


@pytest.fixture
def trap(tmp_path, monkeypatch, config_with):
    """A config for other processes. While `gate` exists, a book that says Linger is held."""
    plugin = tmp_path / "plugin"
    info = plugin / "trap-1.dist-info"
    info.mkdir(parents=True)
    (info / "METADATA").write_text("Name: trap\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[spacy_factories]\ntrap = trap:trap\n")
    (plugin / "trap.py").write_text(TRAP)
    monkeypatch.setenv("PYTHONPATH", str(plugin), prepend=os.pathsep)
    config = config_with(
        tmp_path / "trap.cfg",
        ('"litkit_vader"]', '"litkit_vader", "trap"]'),
        ("[components]\n", '[components]\n\n[components.trap]\nfactory = "trap"\n'),
    )

    def held():
        return [int(file.name.split("-")[1]) for file in plugin.glob("waiting-*")]

    return SimpleNamespace(config=config, gate=plugin / "gate", held=held)


@pytest.fixture
def start(tmp_path):
    """Start a Python module as a process, which ends with the test at the latest."""
    started = []

    def start(*arguments, **options):
        log = tmp_path / f"log-{len(started)}"
        with log.open("w") as stream:
            command = [sys.executable, "-m", *map(str, arguments)]
            process = psutil.Popen(command, stdout=stream, stderr=subprocess.STDOUT, **options)
        started.append(process)
        process.output = lambda: log.read_text("utf-8")
        return process

    yield start
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
        process.wait()


@pytest.fixture(scope="session")
def until():
    def until(condition):
        deadline = time.monotonic() + PATIENCE
        while not (value := condition()):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return value

    return until


@pytest.fixture(autouse=True)
def no_default_mirror(monkeypatch):
    monkeypatch.setenv("LITKIT_MIRROR", "none")


@pytest.fixture
def mirror(tmp_path, monkeypatch, no_default_mirror):
    """A mirror on loopback that has books 1 and 2. It gives the times of the requests."""
    times = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            times.append(time.monotonic())
            number = int(self.path.split("/")[3])
            body = story(100 + number).encode()
            self.send_response(200 if number <= 2 else 404)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        monkeypatch.setenv("LITKIT_MIRROR", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("LITKIT_CACHE", str(tmp_path / "cache"))
        yield times
        server.shutdown()


@pytest.fixture(scope="session")
def library(tmp_path_factory, write, run):
    """Three books by each of two authors, analysed. No test may change it."""
    root = tmp_path_factory.mktemp("library")
    for seed in range(6):
        author = list(STYLES)[seed // 3]
        write(root / "in" / author.split()[1].lower() / f"b{seed}.txt", seed, author=author)
    run(root / "in", root / "out", index=True)
    return root / "out"
