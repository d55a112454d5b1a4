import socket
from queue import Queue

import pytest

from blackjack.cli.main import main
from blackjack.cli.site.server import SiteServer
from tests.cli.site.checkouts import copy_checkout, get, serving
from tests.support import BLACKJACK


def test_serve_prints_the_address_of_the_checkout_as_it_is_now(tmp_path):
    with serving(BLACKJACK, copy_checkout(tmp_path)) as address:
        assert b"data-phase" in get(address)[2]
        (tmp_path / "index.html").write_text("edited")
        assert get(address)[2] == b"edited"


def test_serve_opens_the_browser_and_stops_quietly(monkeypatch, capsys):
    def interrupt(server):
        raise KeyboardInterrupt

    opened = Queue()
    monkeypatch.setattr("webbrowser.open", opened.put)
    monkeypatch.setattr(SiteServer, "serve_forever", interrupt)
    assert main(["serve", "--port", "0"]) == 0
    assert f" at {opened.get(timeout=60)} " in capsys.readouterr().out


def test_a_port_in_use_is_refused_before_any_download(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("BLACKJACK_CACHE", str(tmp_path / "cache"))
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert main(["serve", "--port", str(port)]) == 1
    message = f"blackjack: port {port} is in use; choose another with --port\n"
    assert capsys.readouterr() == ("", message)
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize("port", ["65536", "-1", "http", ""])
def test_a_bad_port_is_named(port, capsys):
    assert main(["serve", "--port", port]) == 2
    assert f"{port!r} is not a port" in capsys.readouterr().err
