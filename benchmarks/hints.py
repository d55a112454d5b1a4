"""The first hint of a visit: `-m benchmarks.hints [RUNS]`.

Each is timed in the page, from the tap to the frame after the answer, just after a later start.
"""

import sys
from statistics import median

from benchmarks.rig import hosted_game, returning
from e2e.player import UNTIL, practice

TIMED = f"""async () => {{
  const start = performance.now();
  document.querySelector("#move-hint").click();
  await ({UNTIL})("#advice");
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}}"""
TABLES = {
    "first hint": practice("TS TH 6D 7C", center=10),
    "on a pair": practice("8S TH 8D 7C", center=10),
    "with resplits": practice("8S TH 8D 7C", center=10, max_hands=4),
    "on a low pair": practice("2S 6H 2D 7C", center=10, max_hands=4),
}


def measures(player):
    for what, address in TABLES.items():
        player.visit(address).play("deal")
        yield what, player.page.evaluate(TIMED)

    player.visit().choose(coach="always").page.evaluate(STACK)
    player.reload().play("bet center 25")
    player.page.evaluate(WATCH_FOR_A_WAIT)
    player.play("deal").page.evaluate(UNTIL, "#advice")
    yield "coach's wait", player.page.evaluate("advised - dealt")


STACK = """() => {
  const save = JSON.parse(localStorage["blackjack:game"]);
  const shoe = save.table.shoe.split(" ");
  const top = ["TS", "TH", "6D", "7C"].map((card) => shoe.splice(shoe.indexOf(card), 1));
  save.table.shoe = [...top, ...shoe].join(" ");
  localStorage["blackjack:game"] = JSON.stringify(save);
}"""
# From when the dealt cards lie still until the advice shows.
WATCH_FOR_A_WAIT = """() => new MutationObserver(() => {
  const now = performance.now();
  if (document.documentElement.dataset.phase === "playing") self.dealt ??= now;
  if (document.querySelector("#advice")) self.advised ??= now;
}).observe(document, { subtree: true, attributes: true, childList: true })"""


def main(runs=5):
    times = {}
    with hosted_game() as (playwright, url):
        for _ in range(int(runs)):
            with returning(playwright, url) as player:
                for what, time in measures(player):
                    times.setdefault(what, []).append(time)
    for what, taken in times.items():
        print(f"{what:13} {median(taken):5.0f} ms")


if __name__ == "__main__":
    main(*sys.argv[1:])
