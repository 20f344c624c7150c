"""The README runs the tests with the extra ``test``, which lacks the packages of ``dev``."""

import os
import subprocess
import sys
from pathlib import Path

DEV_ONLY = ["PIL", "build", "importlinter", "mypy", "playwright", "riichienv", "schemathesis", "selenium"]


def test_every_test_is_collected_without_the_dev_extra():
    script = f"import sys; sys.modules.update(dict.fromkeys({DEV_ONLY})); import pytest; sys.exit(pytest.main())"
    command = [sys.executable, "-c", script, "--collect-only", "-n0", "-p", "no:cacheprovider"]
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_PLUGINS": "xdist.plugin"}
    alone.pop("TENBOU_NO_SKIPS", None)  # what needs those packages is meant to be skipped
    ran = subprocess.run(command, cwd=Path(__file__).parents[1], env=alone, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout[-2000:] + ran.stderr
