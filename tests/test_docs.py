import asyncio
import doctest
import re
import shlex

import pytest

from blackjack.cli.main import main
from blackjack.engine.rules import OPTIONS
from blackjack.game.presets import PRESETS
from tests.games import new_game
from tests.players import solver_for
from tests.support import ROOT

# What is piped in, if anything; the arguments; and what is printed.
COMMAND_EXAMPLES = re.findall(
    r"```console\n\$ (?:echo '(.*?)' \| )?blackjack (.*?)\n(.*?)```",
    (ROOT / "docs/commands.md").read_text("utf-8"),
    re.S,
)
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    unlisted = [page.name for page in PAGES if f"{page.name})" not in readme]
    assert unlisted == ["README.md"]


@pytest.mark.parametrize("page", ["solver.md", "forecasts.md", "public-names.md"])
def test_the_examples_give_what_the_page_says(page):
    failed, tried = doctest.testfile(str(ROOT / "docs" / page), False, encoding="utf-8")
    assert tried
    assert not failed


def test_the_docs_give_each_presets_edge():
    listed = re.findall(
        r"^\| `([\w-]+)` \|[^|]*\| ([\d.]+%)", (ROOT / "docs/tables.md").read_text("utf-8"), re.M
    )
    presets = {name.replace("_", "-"): PRESETS[name] for name in PRESETS if name != "house"}
    edge = solver_for(new_game()).edge  # As the build solved them.
    assert dict(listed) == {name: f"{asyncio.run(edge(presets[name])):.2%}" for name in presets}


@pytest.mark.parametrize(
    "command", ["replay", "advise", "chart", "course", "forecast", "last-hand"]
)
def test_a_command_prints_what_its_example_shows(command, tmp_path, capsys):
    [(piped, line, shown)] = [one for one in COMMAND_EXAMPLES if one[1].startswith(command)]
    (file := tmp_path / "input").write_text(piped)
    assert main([str(file) if word == "-" else word for word in shlex.split(line)]) == 0
    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", ["rules.md", "public-names.md"])
def test_the_docs_name_every_option(page):
    text = (ROOT / "docs" / page).read_text("utf-8")
    assert [option for option in OPTIONS if f"`{option}`" not in text] == []
