"""What becomes of the worker processes when something goes wrong."""

import os
import signal
import subprocess
import sys
from functools import partial

import pytest

from rulewright import workers
from rulewright.problems import RulewrightError

# Each worker says that it has begun, and holds the output open for as long as it lives.
BUSY = """
import functools, signal, sys
from rulewright import workers
signal.signal(signal.SIGINT, signal.default_int_handler)
work = functools.partial(exec, "import time; print(end='.', flush=True); time.sleep(60)")
try:
    with workers.available(2) as pool:
        futures = [pool.submit(work), pool.submit(work)]
        print(end="!", flush=True)
        futures[0].result()
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.fixture
def busy(tmp_path):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "bufsize": 0, "start_new_session": True}
    with subprocess.Popen(
        [sys.executable, "-c", BUSY], env=os.environ | {"TMPDIR": str(tmp_path)}, **options
    ) as parent:
        yield parent
        if not parent.stdout.closed:
            os.killpg(parent.pid, signal.SIGKILL)


def test_ctrl_c_stops_every_worker_at_once_and_quietly(busy, tmp_path):
    assert busy.stdout.read(1)
    os.killpg(busy.pid, signal.SIGINT)
    _, errors = busy.communicate(timeout=30)
    assert (busy.returncode, errors, list(tmp_path.iterdir())) == (130, b"", [])


def test_workers_do_not_outlive_a_killed_parent(busy):
    while busy.stdout.read(1) == b"!":
        pass
    busy.kill()
    busy.communicate(timeout=30)
    assert busy.returncode == -signal.SIGKILL


def test_a_killed_worker_gets_one_message():
    with pytest.raises(RulewrightError, match="was killed, perhaps for lack of memory"), workers.available(2) as pool:
        pool.submit(partial(signal.raise_signal, signal.SIGKILL)).result()


def test_only_the_cores_that_this_process_may_use_are_counted(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 96)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {4, 5, 6}, raising=False)
    assert workers.usable_cores() == 3
