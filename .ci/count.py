"""Counts the cases in Meson's test logs. Usage: count.py STATUS LOG..."""

import json
import re
import sys
from pathlib import Path


def count(test: dict) -> tuple[int, int]:
    """A program that fails without naming a case, as by crashing, is one failure."""
    output = test.get("stdout", "")
    passed = len(re.findall(r"^ok \d+(?!.*# SKIP)", output, re.M))
    failed = len(re.findall(r"^not ok ", output, re.M))
    if test["result"] == "OK":
        return max(passed, 1), failed
    return passed, max(failed, 1)


def main() -> int:
    logs = [Path(name) for name in sys.argv[2:]]
    counts = [count(json.loads(line)) for log in logs if log.exists() for line in log.read_text().splitlines()]
    passed = sum(pair[0] for pair in counts)
    # So is a build or a linter that failed.
    failed = max(sum(pair[1] for pair in counts), int(sys.argv[1]))

    print(f"{passed} passed, {failed} failed")
    return int(failed > 0 or passed == 0)


sys.exit(main())
