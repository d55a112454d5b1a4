"""Memory over 1,000 rounds of three hands: `-m benchmarks.endurance`.

Motion is on, and so is the coach, which keeps the solver's worker running. The page and its worker
share one process, whose private memory is read from Linux's /proc.
"""

import sys

from benchmarks.rig import NEXT_MOVE, devtools, hosted_game, private_megabytes, returning
from e2e.player import SKIP_PAUSES, UNTIL

SAMPLES = 5

PLAY = f"""async (rounds) => {{
  const tap = (selector) => {{
    document.querySelector(selector).click();
    return ({UNTIL})('main[aria-busy="false"]');
  }};
  for (let round = 0; round < rounds; round++) {{
    await tap("#move-refill");
    for (const circle of ["left", "center", "right"]) await tap(`#circle-${{circle}}`);
    await tap("#move-deal");
    for (let move; (move = ({NEXT_MOVE})()); ) await tap(move);
  }}
  // The same bare table at every sample.
  for (const control of ["#move-refill", "#circle-left", "#move-clear"]) await tap(control);
  await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}}"""


def main(rounds=1000):
    with hosted_game() as (playwright, url), returning(playwright, url) as player:
        player.page.add_init_script(SKIP_PAUSES)
        player.visit().tap("#chip-5").choose(coach="mistakes", sound=False)
        session, stretch = devtools(player), int(rounds) // SAMPLES
        print("rounds  elements  workers  page's JS heap  page and worker")
        for sample in range(1, SAMPLES + 1):
            player.page.evaluate(PLAY, stretch)
            for _ in range(3):
                session.send("HeapProfiler.collectGarbage")
            heap = session.send("Runtime.getHeapUsage")["usedSize"] / 1e6
            elements, workers = player["*"].count(), len(player.page.workers)
            print(
                f"{sample * stretch:6}  {elements:8}  {workers:7}"
                f"  {heap:11.1f} MB  {private_megabytes(player.page.context):12.0f} MB",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
