"""Runs the unittest cases of one file and reports them as TAP, which is how Meson counts them.

Usage: tap.py FILE [WORD], where WORD keeps only the tests whose names hold it.
"""

import contextlib
import importlib
import os
import signal
import sys
import unittest
from pathlib import Path


def passes(case):
    """Run a case in a process of its own, so that it inherits no connection and a crash fails only it."""
    child = os.fork()
    if child == 0:
        os.setpgrp()
        result = unittest.TestResult()
        case.run(result)
        for culprit, trace in result.errors + result.failures:
            print(culprit, trace, sep="\n", file=sys.stderr, flush=True)
        os._exit(not result.wasSuccessful())
    status = os.waitpid(child, 0)[1]
    with contextlib.suppress(ProcessLookupError):
        os.killpg(child, signal.SIGKILL)  # whatever a crash left running
    return status == 0


def main():
    path = Path(sys.argv[1]).resolve()
    sys.path.insert(0, str(path.parent))
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{word}*" for word in sys.argv[2:]] or None
    cases = [case for suite in loader.loadTestsFromModule(importlib.import_module(path.stem)) for case in suite]

    print(f"1..{len(cases)}", flush=True)
    failed = not cases
    for number, case in enumerate(cases, 1):
        passed = passes(case)
        failed |= not passed
        print("ok" if passed else "not ok", number, case.id(), flush=True)
    return int(failed)


sys.exit(main())
