// Answers the page's queries: from what this browser has verified before, else by running the check.

import { fetchPublished } from "./published.js";
import { startPython } from "./python.js";
import { openStore } from "./store.js";
import { Failure } from "./failure.js";
import { check, importEngine } from "./check.js";

// Short enough that a query which arrives during a batch, as a slider's does, is not felt to wait.
const BATCH_MS = 20;

self.onmessage = ({ data: settings, ports: [port] }) => {
  const progress = (step, done, extraMs) => port.postMessage({ type: "progress", step, done, extraMs });
  const fail = (error) => port.postMessage({ type: "failure", ...Failure.describe(error) });
  const ready = prepare(settings, { progress, fail, tell: (type) => port.postMessage({ type }) });
  ready.catch(fail);
  port.onmessage = ({ data: { id, queries, forNextPage } }) =>
    ready
      .then((answer) => Promise.all(queries.map((query) => answer(query, forNextPage))))
      .then((answers) => port.postMessage({ type: "answers", id, answers }), fail);
};

/** Resolves to a function from a query to its verified answer. */
async function prepare(settings, { progress, fail, tell }) {
  const python = once(() => startPython(settings, progress));
  // A first visit will need Python, so it loads alongside the data.
  if (!settings.returning) python().catch(fail);
  let [files, store] = await Promise.all([fetchPublished(settings, progress), openStore(settings)]);

  const engine = once(async () => {
    const pyodide = await python();
    progress("load");
    const imported = importEngine(pyodide, files.engine);
    let checked;
    try {
      checked = check(imported, files, settings, progress);
    } catch (error) {
      if (!(error instanceof Failure && error.mayBeCached)) throw error;
      files = await fetchPublished(settings, progress, files);
      checked = check(imported, files, settings, progress);
    }
    if (store.available) tell("keeping");
    keepUsualAnswers(checked, store, files.hash).then(() => tell("kept"), fail);
    return checked;
  });

  return async (query, forNextPage) => {
    const known = await store.get(files.hash, query);
    if (known !== undefined) return known;
    const running = await engine();
    const answer = forNextPage ? unlessFailing(() => running.answer(query)) : running.answer(query);
    if (answer === undefined) return "null";
    // The sliders need Python running, and their every move would push out another answer.
    const stored = JSON.parse(query).view !== "custom" && store.putAsked(files.hash, query, answer);
    if (forNextPage) await stored;
    return answer;
  };
}

/** Works in the background. Each wait for the store lets the page's own queries go first. */
async function keepUsualAnswers(engine, store, hash) {
  const kept = new Set(await store.begin(hash));
  if (!store.available) return;
  for (let more = true; more; ) {
    const until = performance.now() + BATCH_MS;
    do more = unlessFailing(engine.readOnePast);
    while (more && performance.now() < until);
    await store.put(hash, []);
  }
  let query = engine.nextUsualQuery();
  while (query) {
    const batch = [];
    for (const until = performance.now() + BATCH_MS; query && performance.now() < until; query = engine.nextUsualQuery()) {
      const answer = !kept.has(query) && unlessFailing(() => engine.answer(query));
      if (answer) batch.push([query, answer]);
    }
    if (!(await store.put(hash, batch))) return;
  }
}

/** For work ahead of another page. If a past board fails, nothing is kept, and that page fails by itself. */
function unlessFailing(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function once(make) {
  let made;
  return () => (made ??= make());
}
