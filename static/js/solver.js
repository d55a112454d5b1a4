// The solver's worker: a second Python, so that the table never waits for a long solve.
// Its first message says how to start. Every other is a question, answered in turn.
import { adoptDevice } from "./patches.js";
import { startPython, withOurCode } from "./python.js";

async function start({ build, wasm, device }) {
  adoptDevice(device);
  const python = await withOurCode(startPython(build, wasm).then(([python]) => python));
  const { prepare_worker, reply } = python.pyimport("blackjack.solving.answers");
  prepare_worker();
  return (question) => {
    const bytes = python.toPy(question);
    const answer = reply(bytes);
    const copy = answer.toJs();
    for (const proxy of [bytes, answer]) proxy.destroy();
    return copy;
  };
}

function fail(error) {
  console.error(error);
  self.postMessage(null);
}

let starting;

self.onunhandledrejection = ({ reason }) => fail(reason);
self.onmessage = async ({ data }) => {
  if (starting) self.postMessage((await starting)(data));
  else starting = start(data);
};
