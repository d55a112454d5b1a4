import subprocess
import sys
from queue import Queue
from threading import Thread

import pytest

from blackjack.site import background
from blackjack.site.assemble import assemble
from blackjack.site.errors import BuildError
from blackjack.site.server import LiveSite, SiteServer
from blackjack.site.solved import job_version, jobs, solution, solved
from tests.site.checkouts import get
from tests.support import ROOT


class HeldSolver:
    """Says when it is asked to solve a table, and waits to be given the answer."""

    def __init__(self):
        self.asked = Queue()
        self.answers = Queue()

    def solution(self, rules, version, *, in_background):
        self.asked.put((rules, version, in_background))
        if answer := self.answers.get():
            return answer
        self.answers.put(None)  # For any other thread.
        raise BuildError("the test is over")


@pytest.fixture
def solver(monkeypatch):
    held = HeldSolver()
    monkeypatch.setattr(background, "solution", held.solution)
    yield held
    held.answers.put(None)


@pytest.fixture
def address(checkout, solver):
    site = LiveSite(checkout)
    site.refresh()
    with SiteServer("127.0.0.1", 0, site) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield "http://{}:{}/".format(*server.server_address)
        server.shutdown()


def test_every_file_is_served_with_its_type(checkout, address):
    (checkout / "static/app.webmanifest").write_text("{}")
    site = assemble(checkout, live=True)
    assert get(f"{address}?cards=KH,TS")[2] == site["index.html"]
    types = {}
    for name, data in site.items():
        status, headers, body = get(address + name)
        assert (status, body) == (200, data)
        types[name.rpartition(".")[2]] = headers.get_content_type()
    assert types["wasm"] == "application/wasm"
    assert types["mjs"] == types["js"] == "text/javascript"
    assert types["webmanifest"] == "application/manifest+json"


@pytest.mark.parametrize("name", ["package.json", "static/a.css", "../LICENSE", "%00"])
def test_nothing_else_is_served(address, name):
    assert get(address + name)[0] == 404


def test_an_edit_shows_at_a_reload_and_an_open_page_keeps_its_files(checkout, address):
    old = assemble(checkout, live=True)
    (checkout / "static/a.css").write_text("edited")
    _, headers, html = get(address)
    assert html == assemble(checkout, live=True)["index.html"] != old["index.html"]
    assert headers["Cache-Control"] == "no-cache"
    (style,) = (name for name in old if name.endswith("a.css"))
    assert get(address + style)[2] == old[style]


def test_the_page_does_not_wait_for_the_presets_and_gets_each_when_it_is_solved(
    checkout, address, solver, monkeypatch
):
    (style,) = (name for name in assemble(checkout, live=True) if name.endswith("a.css"))
    chart = address + style.replace("a.css", "solved/house-chart.json")
    house, second, *_ = jobs()
    assert solver.asked.get() == (house, job_version(), True)
    status, headers, body = get(chart)
    assert (get(address)[0], status, body, headers["Cache-Control"]) == (200, 200, b"", "no-store")

    solver.answers.put(solution(house, job_version()))
    assert solver.asked.get()[0] == second
    assert get(chart)[2] == solved()["house-chart.json"]

    monkeypatch.setattr(background, "job_version", lambda: "edited")
    (checkout / "static/a.css").write_text("edited")
    get(address)
    assert solver.asked.get() == (house, "edited", True)
    assert get(chart)[2] == b""


def test_a_site_for_serve_is_built_without_solving_a_preset(checkout, monkeypatch):
    assert any("/solved/" in name for name in assemble(checkout))
    monkeypatch.setattr("blackjack.site.assemble.solved", lambda: pytest.fail("it waited"))
    assert not any("/solved/" in name for name in assemble(checkout, live=True))


def test_a_failed_build_is_shown_until_it_is_fixed(checkout, address, capsys):
    catalogue = checkout / "static/text/es.json"
    good = catalogue.read_bytes()
    catalogue.write_text("{")
    for _ in range(2):
        status, _, body = get(address)
        assert status == 500
        assert b"static/text/es.json, line 1" in body
    assert "static/text/es.json, line 1" in capsys.readouterr().err
    catalogue.write_bytes(good)
    assert get(address)[0] == 200


def test_a_source_that_cannot_be_read_is_named(checkout, address):
    (checkout / "pyscript.toml").unlink()
    status, _, body = get(address)
    assert status == 500
    assert b"pyscript.toml" in body


def test_the_systems_own_media_types_are_ignored():
    script = """
import mimetypes
mimetypes.MimeTypes.read_windows_registry = lambda types: types.add_type("text/plain", ".wasm")
mimetypes.knownfiles.clear()
from blackjack.site.server import _TYPES
print(mimetypes.guess_type("a.wasm")[0], _TYPES[".wasm"])
"""
    types = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert types.split() == ["text/plain", "application/wasm"]
