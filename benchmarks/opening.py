"""Opens one address in a game that has just started, and times it as the player sees it."""

from typing import NamedTuple

from benchmarks.rig import cpu_milliseconds, slow_down
from e2e.saves import store

# A place is complete at its last change. It is known to be the last once nothing is asked of a
# worker, no progress bar is on show, and both have been so for a while.
_OPEN = """async (address) => {
  const painted = () => new Promise((wake) => requestAnimationFrame(() => setTimeout(wake)));
  const main = document.querySelector("main");
  let busyAt, changedAt, asked = 0, shown = "";
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message instanceof Uint8Array) {
      asked++;
      const answered = () => { asked--; busyAt = performance.now(); };
      this.addEventListener("message", answered, { once: true });
    }
    post.call(this, message);
  };
  new MutationObserver(() => {
    if (main.textContent === shown) return;
    shown = main.textContent;
    painted().then(() => { changedAt = busyAt = performance.now(); });
  }).observe(main, { subtree: true, childList: true, characterData: true });
  const start = performance.now();
  const opened = new Promise((wake) => addEventListener("hashchange", wake));
  location.hash = address;
  await opened.then(painted);
  const first = changedAt = busyAt = performance.now();
  while (asked || main.querySelector("#screen .working") || performance.now() < busyAt + 350) {
    if (performance.now() > start + 30000) throw new Error(`#${address} is never complete`);
    await new Promise((wake) => setTimeout(wake, 100));
  }
  return [first - start, changedAt - start, busyAt - start];
}"""


class Opening(NamedTuple):
    """How long a place took to open, in milliseconds."""

    first_picture: float
    last_figure: float
    at_rest: float
    """When the workers had nothing left to do, if that was later."""
    processor: float
    """What the whole browser used. The CPU is slowed by spinning, which counts too."""


def put_game(player, texts):
    """Replaces all that the browser has stored of the game."""
    store(player, {})
    player.page.evaluate("localStorage.clear(), sessionStorage.clear()")
    store(player, texts)


def time_opening(player, address, slowdown):
    """Starts the stored game at the table, and then opens the address."""
    player.page.goto("about:blank")
    player.page.emulate_media(reduced_motion="reduce")  # A deal's own pace is no wait.
    player.visit()
    session = slow_down(player, slowdown)
    before = cpu_milliseconds(player.page.context)
    first, last, at_rest = player.page.evaluate(_OPEN, address)
    used = cpu_milliseconds(player.page.context) - before
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    session.detach()
    return Opening(first, last, at_rest, used)
