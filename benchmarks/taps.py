"""From a tap to its first painted frame, with the CPU slowed 4 times: `-m benchmarks.taps`.

The browser's own Event Timing gives the time from the input to the presented frame, in steps of
8 ms. It reports nothing under 16 ms, so those taps count as 16.
"""

import sys

from benchmarks.rig import NEXT_MOVE, at_the_table, percentile, slow_down

ROUNDS = 18
SLOWDOWN = 4

WATCH = """() => {
  self.painted = [];
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) if (entry.name === "click") painted.push(entry.duration);
  }).observe({ type: "event", durationThreshold: 16 });
}"""
# Waits for the felt to be still, as a player would, and for the entry to be delivered.
COLLECT = """async () => {
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
  await new Promise((resolve) => setTimeout(resolve, 150));
  return Math.max(16, ...painted.splice(0));
}"""


def measure(**settings):
    times = {}
    with at_the_table() as player:
        player.visit().choose(**settings).page.evaluate(WATCH)
        slow_down(player, SLOWDOWN)

        def tap(selector, kind):
            box = player[selector].bounding_box()
            player.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            times.setdefault(kind, []).append(player.wait().page.evaluate(COLLECT))

        for played in range(ROUNDS):
            tap(".print", "bare felt")
            if played % 3:
                tap("#move-again", "again")
            else:
                tap("#chip-5", "chip")
                for circle in ("left", "center", "right"):
                    tap(f"#circle-{circle}", "bet")
                tap("#move-deal", "deal")
            while move := player.page.evaluate(NEXT_MOVE):
                tap(move, move.removeprefix("#move-"))
    return times


def report(**settings):
    times = measure(**settings)
    floor = percentile(times.pop("bare felt"), 0.5)
    every = [time for kind in times.values() for time in kind]
    median, slow = percentile(every, 0.5), percentile(every, 0.95)
    print(f"{settings}: {len(every)} taps, median {median} ms, 95th percentile {slow} ms", end="")
    print(f" ({slow / floor:.1f} times a tap on bare felt)")
    for kind, values in times.items():
        print(f"  {kind:6} median {percentile(values, 0.5):4} ms, worst {max(values):4} ms")


if __name__ == "__main__":
    for typed in sys.argv[1:] or ["speed=normal", "speed=instant"]:
        report(**dict(pair.split("=") for pair in typed.split(",")))
