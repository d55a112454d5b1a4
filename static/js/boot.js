// Starts PyScript, which runs static/main.py.
import { downloadEarly } from "./downloads.js";

// Downloads fill the bar this far; starting Python is the rest.
const DOWNLOAD_SHARE = 0.9;

const root = document.documentElement;
const absolute = (path) => new URL(`../${path}`, import.meta.url).href;

async function boot() {
  const progress = document.getElementById("progress");
  const files = new Map(Object.entries(BUILD.downloads).map(([path, n]) => [absolute(path), n]));
  const finishDownloads = downloadEarly(files, {
    onProgress(fraction) {
      progress.value = fraction * DOWNLOAD_SHARE;
    },
    onFailure: () => trouble("download"),
  });

  addEventListener("py:done", () => {
    finishDownloads();
    // PyScript reports an exception only to the console.
    if (!self.pythonStarted) trouble("crash");
  });

  // PyScript and Pyodide would find these one at a time, each after the last has arrived.
  for (const path of BUILD.modules) {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload" });
    link.href = absolute(path);
    document.head.append(link);
  }
  const { hooks } = await import(absolute(BUILD.modules.find((path) => path.endsWith("/core.js"))));
  // Only this hook needs `unsafe-eval`, and only PyScript's own workers need the hook.
  hooks.worker.onBeforeRunAsync.clear();
  hooks.main.onReady.add(({ interpreter }) => {
    // First on the path, so that PyScript's own package also comes from bytecode.
    interpreter.pyimport("sys").path.insert(0, "/app.zip");
    // Starting up makes next to no garbage. The game switches the collector back on.
    interpreter.pyimport("gc").disable();
  });
}

// Fired only once, perhaps before Python could listen.
addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  self.installPrompt = event;
});

if (!root.dataset.trouble) boot().catch(() => trouble("download"));
