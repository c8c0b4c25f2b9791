"""How long a refusal takes, and in how much memory, for a file past each limit."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "cli"))
from oversized import CASES  # noqa: E402

# A child inherits the peak memory of the process that starts it, so a fresh one does the measuring.
MEASURE = """
import os, subprocess, sys, time
start = time.monotonic()
usage = os.wait4(subprocess.Popen(sys.argv[1:], stderr=subprocess.DEVNULL).pid, 0)[2]
print(f"{time.monotonic() - start:5.2f} s {usage.ru_maxrss // 1024:4} MiB")
"""

with tempfile.NamedTemporaryFile(suffix=".xml") as file:
    for name, (make, _) in CASES.items():
        Path(file.name).write_bytes(make())
        print(f"{name:28}", end="", flush=True)
        subprocess.run([sys.executable, "-c", MEASURE, os.environ["ECHOES_CLI"], "show", file.name], check=True)
