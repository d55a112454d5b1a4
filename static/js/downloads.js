// Starts the runtime's downloads all at once, long before PyScript and Pyodide ask for them one
// by one, and hands each response over when they do. Seeing the bytes gives real progress.

const SILENCE_MS = 30_000;

/** `files` maps an address to its size. Progress is reported as a fraction. */
export function downloadEarly(files, { onProgress, onFailure }) {
  const total = [...files.values()].reduce((sum, size) => sum + size, 0);
  const plainFetch = self.fetch;
  const waiting = new Map();
  let received = 0;
  let watchdog;

  function heard(bytes) {
    received += bytes;
    clearTimeout(watchdog);
    watchdog = setTimeout(onFailure, SILENCE_MS);
    onProgress(received / total);
  }

  async function download(address, size) {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    // Files from the offline cache are all there at once: counting them would only cost time.
    if (navigator.serviceWorker?.controller) heard(size);
    else count(response.clone(), size).catch(onFailure);
    return response;
  }

  async function count(response, size) {
    const reader = response.body.getReader();
    let left = size;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      left -= part.value.length;
      heard(part.value.length);
    }
    if (left !== 0) throw new Error(`${response.url} is not the file that was built`);
  }

  for (const [address, size] of files) {
    const response = download(address, size);
    response.catch(onFailure);
    waiting.set(address, response);
  }
  heard(0);

  self.fetch = (request, options) => {
    const address = new URL(request.url ?? request, location.href).href;
    const early = waiting.get(address);
    waiting.delete(address);
    return early ?? plainFetch(request, options);
  };

  return function finish() {
    self.fetch = plainFetch;
    clearTimeout(watchdog);
  };
}
