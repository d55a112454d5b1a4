"""The checks never run a benchmark, so a renamed helper could break one unseen."""

from importlib import import_module

import pytest

from tests.support import ROOT

HELPERS = {"rig", "opening", "long_games"}
NAMES = sorted({path.stem for path in (ROOT / "benchmarks").glob("*.py")} - HELPERS)


@pytest.mark.parametrize("name", NAMES)
def test_a_benchmark_can_be_imported(name):
    benchmark = import_module(f"benchmarks.{name}")
    assert f"-m benchmarks.{name}" in benchmark.__doc__
