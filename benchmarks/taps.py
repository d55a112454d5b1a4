"""From a tap to the frame that shows it: `-m benchmarks.taps [ROUNDS]`.

The CPU is slowed 4 times. Two players take turns at the same cards, one of them with the coach.
The browser's Event Timing gives the time from the input to the presented frame, in steps of 8 ms.
It reports nothing under 16 ms, so those taps count as 16.
"""

import sys
from contextlib import ExitStack
from random import Random
from statistics import mean

from benchmarks.rig import NEXT_MOVE, hosted_game, percentile, returning, slow_down
from blackjack.engine.shoe import new_shoe

SLOWDOWN = 4
COACHES = ("off", "mistakes")
NOT_MOVES = ("bare felt", "chip", "bet")

WATCH = """() => {
  self.painted = [];
  new PerformanceObserver((list) => {
    for (const { name, duration, processingStart, processingEnd } of list.getEntries()) {
      if (name === "click") painted.push([duration, processingEnd - processingStart]);
    }
  }).observe({ type: "event", durationThreshold: 16 });
}"""
# Waits for the felt to be still, as a player would, and for the entry to be delivered.
COLLECT = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((resolve) => setTimeout(resolve, 150));
  return painted.splice(0).at(-1) ?? [16, 0];
}"""
# The player's own table, so that each move is saved for real, with a known shoe.
STACK = """(shoe) => {
  const save = JSON.parse(localStorage["blackjack:game"]);
  save.table.shoe = shoe;
  localStorage["blackjack:game"] = JSON.stringify(save);
}"""


def play_round(player, number, times):
    def tap(selector, kind):
        box = player[selector].bounding_box()
        player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        times.setdefault(kind, []).append(player.wait().page.evaluate(COLLECT))

    tap("#dealer", "bare felt")
    if number % 3:
        tap("#move-again", "again")
    else:
        tap("#chip-5", "chip")
        for circle in ("left", "center", "right"):
            tap(f"#circle-{circle}", "bet")
        tap("#move-deal", "deal")
    while move := player.page.evaluate(NEXT_MOVE):
        tap(move, move.removeprefix("#move-"))


def main(rounds=18):
    shoe = " ".join(new_shoe(6, Random(2).shuffle).cards)
    with hosted_game() as (playwright, url), ExitStack() as stack:
        players = {}
        for coach in COACHES:
            player = stack.enter_context(returning(playwright, url))
            players[f"coach {coach}"] = player
            player.visit().choose(coach=coach).tap("#chip-5").page.evaluate(STACK, shoe)
            player.reload().page.evaluate(WATCH)
        times = {name: {} for name in players}
        for number in range(int(rounds)):
            for name, player in players.items():
                session = slow_down(player, SLOWDOWN)
                play_round(player, number, times[name])
                session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    report(times)


def report(times):
    first = None
    for name, kinds in times.items():
        moves = [time for kind in kinds if kind not in NOT_MOVES for time in kinds[kind]]
        whole, handler = zip(*moves, strict=True)
        first = first or mean(whole)
        print(f"{name}: {len(moves)} moves, mean {mean(whole):.0f} ms ({mean(whole) / first:.2f}),")
        print(f"  {mean(handler):.0f} of it in the handler; p95 {percentile(whole, 0.95)} ms;")
        means = (f"{kind} {mean(time for time, _ in kinds[kind]):.0f}" for kind in kinds)
        print(f"  {', '.join(means)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
