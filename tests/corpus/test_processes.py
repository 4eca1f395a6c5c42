"""Runs with real workers, which die, are interrupted, or belong to a Dask cluster."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress

import psutil
import pytest

import spacy_litkit as litkit

pytestmark = pytest.mark.usefixtures("books")


@pytest.fixture
def books(tmp_path, monkeypatch, write):
    for seed in range(4):
        write(tmp_path / f"in/b{seed}.txt", seed)
    (tmp_path / "in/last.txt").write_text("Linger a while.")  # the smallest goes last
    monkeypatch.chdir(tmp_path)


def results(tables):
    """Less the fingerprint, which the trap changes."""
    return tables | {"books": tables["books"].drop_columns("settings")}


def has_ended(pid):
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    return True


def test_bad_books_are_named_and_the_rest_are_analysed(cli, trap, write, tmp_path):
    write(tmp_path / "in/poison.txt", 7, extra="Poison")
    write(tmp_path / "in/bug.txt", 8, extra="Explode")
    done = cli("corpus", "in", "gone.txt", "--out", "out", "--config", trap.config, "--jobs", 2)
    assert done.returncode == 1
    assert "5 analysed, 0 unchanged, 3 failed" in done.stdout
    for line in ("poison: Its worker died", "bug: RuntimeError: a bug", "gone: There is no file"):
        assert line in done.stdout
    assert "of 8 books" in done.stderr and "Traceback" not in done.stderr
    assert list(litkit.corpus.books("out").status).count("done") == 5


@pytest.mark.skipif(os.name != "posix", reason="signals a group of processes")
def test_a_run_resumes_after_a_kill_and_after_ctrl_c(start, until, trap, run, contents, tmp_path):
    command = ["spacy_litkit", "corpus", "in", "--out", "out", "--config", trap.config, "-j", 1]
    trap.gate.touch()
    killed = start(*command)
    until(lambda: trap.held() and len(list(tmp_path.glob("out/books/*"))) == 4)
    with pytest.raises(litkit.LitkitError, match="Another run"):
        run("in", "out")
    killed.kill()
    until(lambda: all(map(has_ended, trap.held())))

    interrupted = start(*command, start_new_session=True)
    until(lambda: len(trap.held()) == 2)
    os.killpg(interrupted.pid, signal.SIGINT)
    assert interrupted.wait(timeout=300) == 130
    assert "resume" in interrupted.output() and "Traceback" not in interrupted.output()

    trap.gate.unlink()
    resumed = start(*command)
    assert resumed.wait(timeout=300) == 0
    assert "1 analysed, 4 unchanged" in resumed.output()
    run("in", "whole")
    assert results(contents(tmp_path / "out")) == results(contents(tmp_path / "whole"))


def test_a_script_needs_no_main_guard_and_leaves_the_heavy_imports_to_its_workers(tmp_path):
    (tmp_path / "script.py").write_text(
        "import sys, spacy_litkit as litkit\n"
        "print(litkit.corpus.run('in/b0.txt', 'out').analysed)\n"
        "print({'spacy', 'pandas'} & set(sys.modules))\n"
    )
    done = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True)
    assert (done.stdout.split(), done.stderr) == (["['b0']", "set()"], "")


def test_a_malformed_scheduler_address_is_refused():
    with pytest.raises(litkit.LitkitError, match="no Dask scheduler"):
        litkit.corpus.run("in", "out", scheduler="wrong://")


def test_a_cluster_that_loses_a_worker_gives_the_local_tables(
    start, until, trap, run, contents, tmp_path, mirror
):
    def scheduler_address():
        with suppress(OSError, ValueError):
            return json.loads((tmp_path / "scheduler.json").read_text())["address"]

    local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
    start("dask", "scheduler", *local, "--port", 0, "--scheduler-file", "scheduler.json")
    address = until(scheduler_address)
    elsewhere = {"cwd": tmp_path / "plugin", "env": os.environ | {"LITKIT_MIRROR": "none"}}
    workers = [
        start("dask", "worker", address, *local, "--no-nanny", "--nthreads", 1, **elsewhere)
        for _ in range(2)
    ]
    until(lambda: all("Registered to" in worker.output() for worker in workers))

    trap.gate.touch()
    options = ["--out", "out", "--config", trap.config.name, "--scheduler", address]
    leader = start("spacy_litkit", "corpus", "in", "pg:1", *options)
    (busy,) = until(trap.held)
    next(worker for worker in workers if worker.pid == busy).kill()
    trap.gate.unlink()
    assert leader.wait(timeout=300) == 0, leader.output()
    run(["in", "pg:1"], "local")
    assert results(contents(tmp_path / "out")) == results(contents(tmp_path / "local"))
    assert len(mirror) == 1
