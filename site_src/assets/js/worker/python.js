// Starts Pyodide from the site's own copy. Its two large files are kept in the Cache API, where a new
// deployment does not make them stale as it does in the HTTP cache.

import { gather, stream } from "./download.js";
import { Failure } from "./failure.js";

const WASM = "pyodide.asm.wasm";
const LIBRARY = "python_stdlib.zip";
// Starting and replaying make many objects that stay, and hardly a cycle to collect.
const COLLECT_SELDOM = "import gc; gc.set_threshold(100_000)";
const CANNOT_START = "Python could not start. Its files may be damaged, or WebAssembly switched off.";

export async function startPython({ root, runtime, wasmBytes }, progress) {
  const folder = new URL(`${runtime}/`, root);
  const cacheName = `proofboard runtime ${root}`;
  const obtain = async (name, onBytes) => {
    const url = new URL(name, folder);
    const kept = await self.caches?.match(url, { cacheName }).catch(() => undefined);
    return { url, kept: Boolean(kept), body: kept?.body ?? (await stream(url, "no-cache", onBytes)) };
  };
  try {
    const [wasm, library, { loadPyodide }] = await Promise.all([
      obtain(WASM, (received) => progress("runtime", received / wasmBytes)).then((file) => compile(file, wasmBytes)),
      obtain(LIBRARY, () => progress("runtime")).then(async (file) => ({ ...file, bytes: await gather(file.body) })),
      load(new URL("pyodide.mjs", folder)),
      load(new URL("pyodide.asm.mjs", folder)),
    ]);
    progress("start");
    const pyodide = await startFrom(loadPyodide, folder, wasm, library);
    keep(cacheName, [wasm, library]).catch(() => {});
    return pyodide;
  } catch (error) {
    await self.caches?.delete(cacheName).catch(() => {});
    throw error;
  }
}

/** Compiles the file as it arrives, whatever media type the host gave it. */
async function compile(file, length) {
  const [forCompiler, forKeeping] = file.body.tee();
  const response = new Response(forCompiler, { headers: { "Content-Type": "application/wasm" } });
  const compiling = self.WebAssembly?.compileStreaming(response).catch(() => null);
  const bytes = await gather(forKeeping);
  if (bytes.length !== Number(length)) throw new Failure(`${WASM} is damaged or cut short.`);
  const module = await compiling;
  if (!module) throw new Failure(CANNOT_START);
  return { ...file, bytes, module };
}

function load(url) {
  return import(url.href).catch(() => {
    throw new Failure("Python did not load.", { script: url.href });
  });
}

/** Pyodide takes only addresses, so while it starts, the two functions that it calls hand it what is ready. */
async function startFrom(loadPyodide, folder, { module }, library) {
  const [{ fetch }, { instantiateStreaming }] = [self, WebAssembly];
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (url) => new Response(String(url) === library.url.href ? library.bytes : null);
      WebAssembly.instantiateStreaming = (_response, imports) => {
        const instantiated = WebAssembly.instantiate(module, imports).then((instance) => ({ module, instance }));
        instantiated.catch(reject); // Pyodide would only log this, and wait for ever.
        return instantiated;
      };
      loadPyodide({
        indexURL: folder.href,
        stdLibURL: library.url.href,
        // Without these two, it would look for packages on another host.
        lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
        packageBaseUrl: folder.href,
        fsInit: (files, { sitePackages }) => files.writeFile(`${sitePackages}/sitecustomize.py`, COLLECT_SELDOM),
      }).then(resolve, reject);
    });
  } catch {
    throw new Failure(CANNOT_START);
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** Keep files that have just proved to work, and drop those of any other runtime. */
async function keep(cacheName, files) {
  if (files.every((file) => file.kept)) return;
  const cache = await caches.open(cacheName);
  await Promise.all((await cache.keys()).map((request) => cache.delete(request)));
  await Promise.all(files.map(({ url, bytes }) => cache.put(url, new Response(bytes))));
}
