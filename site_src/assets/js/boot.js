// Starts the check before anything else loads, and owns the page's state.
// A classic script, because it has to run where modules cannot: from a file, or with a wrong media type.
"use strict";

{
  const STALL_MS = 30_000;
  // Named all at once, they are fetched side by side, and not each after the one that imports it.
  const WORKER_MODULES = ["main", "check", "download", "failure", "published", "python", "store"];
  const html = document.documentElement;
  const script = document.currentScript;
  const beside = (path) => new URL(path, script.src).href;
  const settings = { ...script.dataset, root: new URL(script.dataset.root, location.href).href };
  // The fitness pages check more files, so what they keep has a home of its own.
  settings.home = `proofboard ${settings.fitness ? "fitness " : ""}${settings.root}`;
  const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));
  let worker, line, watchdog;

  /** Fail unless there is news within the time allowed. */
  const watch = (extraMs = 0) => {
    clearTimeout(watchdog);
    const cause = "The check made no progress for 30 seconds. The connection may be down, or a file blocked.";
    watchdog = setTimeout(fail, STALL_MS + extraMs, cause);
  };

  const rest = () => clearTimeout(watchdog);

  const stopWorker = () => {
    worker?.terminate();
    line?.close();
    worker = line = undefined;
  };

  /** End in `failed`, for good, and take away every figure. */
  const fail = async (cause) => {
    rest();
    stopWorker();
    await parsed;
    if (html.dataset.state === "failed") return;
    for (const slot of document.querySelectorAll("[data-answer]")) slot.replaceChildren();
    html.dataset.state = "failed";
    document.getElementById("verdict").textContent = "Not verified";
    document.getElementById("cause").textContent = cause;
    document.getElementById("retry").addEventListener("click", () => location.reload());
  };

  const failToLoad = async (url) => {
    const response = await fetch(url, { cache: "reload" }).catch(() => null);
    if (!response) return fail("A script of this site could not be fetched. The connection may be down, or the file blocked.");
    const type = response.headers.get("Content-Type") ?? "no media type";
    return fail(
      response.ok && !type.includes("javascript")
        ? `The host sends scripts as ${type}, and browsers run them only as text/javascript.`
        : "A script of this site did not load or could not run. The browser may be too old.",
    );
  };

  /** Whether this browser has opened this edition before. It decides only what loads first. */
  const isReturning = () => {
    try {
      const last = localStorage.getItem(settings.home);
      localStorage.setItem(settings.home, settings.edition);
      return last === settings.edition;
    } catch {
      return false;
    }
  };

  /** The line to the worker, which is started if none is running. A port holds messages until they are wanted. */
  const port = (onUnloaded) => {
    if (line) return line;
    // Only a worker made from a blob is held to the page's Content Security Policy.
    const imports = WORKER_MODULES.map((name) => `import ${JSON.stringify(beside(`worker/${name}.js`))};`);
    worker = new Worker(URL.createObjectURL(new Blob(imports, { type: "text/javascript" })), { type: "module" });
    worker.addEventListener("error", () => onUnloaded(beside("worker/main.js")));
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(settings, [port2]);
    return (line = port1);
  };

  const preload = (name) => {
    const link = Object.assign(document.createElement("link"), { rel: "modulepreload", href: beside(`${name}.js`) });
    document.head.append(link);
  };

  const start = async () => {
    watch();
    const returning = isReturning();
    // A first visit waits for Python, and any other for the page's own scripts.
    if (returning) settings.modules?.split(" ").forEach(preload);
    else port(failToLoad);
    const [recall, { connect }, { open }] = await Promise.all([
      returning ? import(beside("kept.js")).then(({ openKept }) => openKept(settings, () => watch())) : undefined,
      import(beside("engine.js")),
      import(beside(`pages/${settings.page}.js`)),
      parsed,
    ]);
    open(connect({ root: settings.root, recall, port, stopWorker, watch, rest, fail, failToLoad }), settings);
  };

  html.classList.add("scripted");
  if (location.protocol === "file:") {
    fail("This page was opened as a file, where browsers do not let the check run. Run “proofboard serve” and open the address that it prints.");
  } else {
    start().catch(() => failToLoad(beside("engine.js")));
  }
}
