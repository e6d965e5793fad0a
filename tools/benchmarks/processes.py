"""Times a command, and the memory of all its processes together."""

import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil


def timed(folder: Path, *module_and_arguments: str) -> tuple[float, float]:
    """Seconds, and peak resident memory in MB, sampled ten times a second."""
    start, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as log:
        process = psutil.Popen([sys.executable, "-m", *module_and_arguments], cwd=folder, stdout=log, stderr=log)
        while process.poll() is None:
            with contextlib.suppress(psutil.Error):  # a process may end while it is being read
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
            with contextlib.suppress(psutil.TimeoutExpired, subprocess.TimeoutExpired):
                process.wait(0.1)
        if process.returncode:
            log.seek(0)
            raise RuntimeError(log.read().decode(errors="replace"))
    return time.perf_counter() - start, peak / 1e6
