"""DOM nodes and memory over 1,000 rounds of three hands, with motion: `-m benchmarks.endurance`."""

from benchmarks.rig import NEXT_MOVE, at_the_table, devtools
from e2e.player import SKIP_PAUSES, UNTIL

ROUNDS = 1000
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
KEEP_WASM_MEMORY = """{
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    self.wasmMemory = made.instance.exports.memory ?? given[1].env.memory;
    return made;
  };
}"""


def main():
    with at_the_table() as player:
        player.page.add_init_script(SKIP_PAUSES + KEEP_WASM_MEMORY)
        player.visit().tap("#chip-5")
        session = devtools(player)
        print("rounds  elements  live nodes  listeners  JS heap  Python heap")
        for sample in range(1, SAMPLES + 1):
            player.page.evaluate(PLAY, ROUNDS // SAMPLES)
            for _ in range(3):
                session.send("HeapProfiler.collectGarbage")
            live = session.send("Memory.getDOMCounters")
            heap = session.send("Runtime.getHeapUsage")["usedSize"]
            wasm = player.page.evaluate("wasmMemory.buffer.byteLength")
            print(
                f"{sample * ROUNDS // SAMPLES:6}  {player['*'].count():8}  {live['nodes']:10}"
                f"  {live['jsEventListeners']:9}  {heap / 1e6:4.1f} MB  {wasm / 1e6:8.1f} MB"
            )


if __name__ == "__main__":
    main()
