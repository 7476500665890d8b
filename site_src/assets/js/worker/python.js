// Starts Pyodide from the site's own copy. Its two large files are kept in the Cache API, where a new
// deployment does not make them stale as it does in the HTTP cache.

import { download } from "./download.js";
import { Failure } from "./failure.js";

const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";

export async function startPython({ root, runtime, wasmBytes }, progress) {
  const folder = new URL(`${runtime}/`, root);
  const cacheName = `proofboard runtime ${root}`;
  const cache = await self.caches?.open(cacheName).catch(() => undefined);
  const obtain = async (name, onBytes) => {
    const kept = await cache?.match(new URL(name, folder)).catch(() => undefined);
    if (kept) return { name, bytes: new Uint8Array(await kept.arrayBuffer()), kept: true };
    return { name, bytes: await download(new URL(name, folder), "no-cache", onBytes), kept: false };
  };
  try {
    const [{ loadPyodide }, , wasm, library] = await Promise.all([
      load(new URL("pyodide.mjs", folder)),
      load(new URL("pyodide.asm.mjs", folder)),
      obtain(WASM, (received) => progress("runtime", received / wasmBytes)),
      obtain(LIBRARY, () => progress("runtime")),
    ]);
    // Given anything but the real file, `loadPyodide` waits for ever.
    if (wasm.bytes.length !== Number(wasmBytes)) throw new Failure(`${WASM} is damaged or cut short.`);
    progress("start");
    const pyodide = await startFrom(loadPyodide, folder, wasm, library);
    keep(cache, folder, [wasm, library]).catch(() => {});
    return pyodide;
  } catch (error) {
    await self.caches?.delete(cacheName).catch(() => {});
    throw error;
  }
}

function load(url) {
  return import(url.href).catch(() => {
    throw new Failure("Python did not load.", { script: url.href });
  });
}

/** Pyodide takes addresses and not bytes, so `fetch` hands it the bytes while it starts. */
async function startFrom(loadPyodide, folder, wasm, library) {
  const network = self.fetch;
  const held = new Map([wasm, library].map(({ name, bytes }) => [new URL(name, folder).href, bytes]));
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url, options) =>
    held.has(String(url)) ? new Response(held.get(String(url)), { headers }) : network(url, options);
  try {
    return await loadPyodide({
      indexURL: folder.href,
      stdLibURL: new URL(LIBRARY, folder).href,
      // Without these two, it would look for packages on another host.
      lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
      packageBaseUrl: folder.href,
    });
  } catch {
    throw new Failure("Python could not start. Its files may be damaged, or WebAssembly switched off.");
  } finally {
    self.fetch = network;
  }
}

/** Keep files that have just proved to work, and drop those of any other runtime. */
async function keep(cache, folder, files) {
  if (!cache || files.every((file) => file.kept)) return;
  await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  await Promise.all(files.map(({ name, bytes }) => cache.put(new URL(name, folder), new Response(bytes))));
}
