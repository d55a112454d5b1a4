import json
import re
import shutil
from pathlib import Path

import pytest

from blackjack.engine import Rules
from blackjack.site import solved as module
from blackjack.site.errors import BuildError
from blackjack.site.imports import sources_behind
from blackjack.site.solved import job_version, jobs, solution, solved, solver_version
from tests.support import ROOT


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A copy of the package, from which the presets are solved."""
    litter = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "blackjack", tmp_path / "blackjack", ignore=litter)
    monkeypatch.setattr(module, "_ROOT", tmp_path)
    return tmp_path / "blackjack"


@pytest.mark.parametrize(
    ("edited", "solves_again"),
    [
        ("strategy/dealer.py", True),
        ("engine/payouts.py", True),
        ("solving/answer_text.py", True),
        ("strategy/forecast/counts.py", True),
        ("strategy/forecast/walk.py", False),
        ("game/presets.py", False),
    ],
)
def test_only_an_edit_to_what_solves_a_table_solves_it_again(package, edited, solves_again):
    before = job_version()
    with (package / edited).open("a") as source:
        source.write("EDITED = True\n")
    assert (job_version() != before) is solves_again


@pytest.mark.parametrize(
    ("edited", "empties_the_cache"),
    [
        ("engine/payouts.py", True),
        ("strategy/dealer.py", True),
        ("strategy/edges.py", True),
        ("strategy/counting/index_solver.py", True),
        ("strategy/course/pricing.py", True),
        ("strategy/forecast/counts.py", True),
        ("solving/answer_text.py", True),
        ("solving/answer_keys.py", True),
        ("game/saves/store.py", False),
        ("ui/router.py", False),
        ("features/course/routes.py", False),
        ("web/page.py", False),
    ],
)
def test_only_an_edit_behind_the_answers_empties_a_players_cache(
    package, edited, empties_the_cache
):
    before = solver_version(package.parent)
    source = package / edited
    source.write_bytes(source.read_bytes() + b"EDITED = True\n")
    assert (solver_version(package.parent) != before) is empties_the_cache


def test_the_solvers_version_does_not_depend_on_line_endings(package):
    source = package / "strategy/dealer.py"
    source.write_bytes(source.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert solver_version(package.parent) == solver_version()


def test_imports_are_followed_into_packages_and_functions(tmp_path):
    texts = {
        "top/__init__.py": "",
        "top/start.py": "import os\ndef later():\n    from top import near\n",
        "top/near.py": "from top.far import Thing\n",
        "top/far.py": "def (",
        "top/unused.py": "",
    }
    (tmp_path / "top").mkdir()
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    assert sources_behind(tmp_path, "top.start").keys() == {
        "top",
        "top.start",
        "top.near",
        "top.far",
    }


def test_a_build_solves_only_the_tables_that_it_lacks_and_shows_its_progress(
    tmp_path, monkeypatch, capsys
):
    whole = solved()
    version = job_version()
    answers = {rules: json.dumps(solution(rules, version)) for rules in jobs()}
    asked = []

    def run_job(rules, _in_background):
        asked.append(rules)
        return answers[rules].encode()

    monkeypatch.setattr(module, "_run_job", run_job)
    monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path))
    solution(Rules(), version)
    capsys.readouterr()
    assert solved.__wrapped__() == whole
    assert len(asked) == len(set(asked)) == len(answers)
    others = len(answers) - 1
    told = [f"Solving the preset tables: {done} of {others}" for done in range(others + 1)]
    assert capsys.readouterr().err.splitlines() == told


def test_a_fault_in_the_solver_is_one_line_and_is_not_cached(package, tmp_path, monkeypatch):
    monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path / "cache"))
    (package / "strategy/counting/index_solver.py").write_text("raise ValueError('edited')\n")
    with pytest.raises(BuildError, match=r"^cannot solve a preset table: ValueError: edited$"):
        solution(Rules(), job_version())
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("when", ["before", "during"])
def test_the_work_of_an_edited_solver_is_not_cached_as_the_originals(
    package, tmp_path, monkeypatch, when
):
    def edit():
        (package / "strategy/counting/index_solver.py").write_text("EDITED = True\n")

    def run_job(_rules, _in_background):
        if when == "during":
            edit()
        return b"{}"

    version = job_version()
    monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(module, "_run_job", run_job)
    if when == "before":
        edit()
    with pytest.raises(BuildError, match="was edited"):
        solution(Rules(), version)
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("damage", [Path.unlink, lambda file: file.write_text("")])
def test_a_damaged_entry_of_the_cache_is_named(tmp_path, monkeypatch, damage):
    monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path))
    monkeypatch.setattr(module, "_run_job", lambda *_: b"{}")
    assert solution(Rules(), job_version()) == {}
    (file,) = tmp_path.rglob("solution.json")
    damage(file)
    with pytest.raises(BuildError, match=re.escape(f"damaged: delete {file.parent}")):
        solution(Rules(), job_version())
