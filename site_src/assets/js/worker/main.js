// Answers the page's queries: from what this browser has verified before, else by running the check.

import { fetchPublished } from "./published.js";
import { startPython } from "./python.js";
import { openStore } from "./store.js";
import { Failure } from "./failure.js";
import { check, importEngine } from "./check.js";

// The first batch is kept before the page gets its answer, so a reader's quickest click still finds it.
const BATCH_MS = 150;

self.onmessage = ({ data: settings, ports: [port] }) => {
  const progress = (step, done, extraMs) => port.postMessage({ type: "progress", step, done, extraMs });
  const fail = (error) => port.postMessage({ type: "failure", ...Failure.describe(error) });
  const ready = prepare(settings, progress, fail);
  ready.catch(fail);
  port.onmessage = ({ data: { id, queries } }) =>
    ready
      .then((answer) => Promise.all(queries.map(answer)))
      .then((answers) => port.postMessage({ type: "answers", id, answers }), fail);
};

/** Resolves to a function from a query to its verified answer. */
async function prepare(settings, progress, fail) {
  const python = once(() => startPython(settings, progress));
  const fetched = fetchPublished(settings, progress);
  fetched.catch(() => {}); // awaited below
  const store = await openStore(settings);
  // A first visit will need Python, so it loads alongside the data.
  if (!(await store.knowsEdition())) python().catch(fail);
  let files = await fetched;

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
    const kept = new Set(await store.begin(files.hash));
    await keepUsualAnswers(checked, store, files.hash, kept);
    return checked;
  });

  const recall = (query) => store.get(files.hash, query);
  // Starting the engine keeps a first batch, which may hold the answer.
  const workOut = (query) => engine().then(async ({ answer }) => (await recall(query)) ?? answer(query));
  return async (query) => (await recall(query)) ?? workOut(query);
}

/** Resolves after one batch. The rest follow in the background, and let queries in between. */
async function keepUsualAnswers(engine, store, hash, kept) {
  const batch = [];
  const until = performance.now() + BATCH_MS;
  let query;
  while (store.available && performance.now() < until && (query = engine.nextUsualQuery())) {
    if (!kept.has(query)) batch.push([query, engine.answer(query)]);
  }
  if ((await store.put(hash, batch)) && query) setTimeout(keepUsualAnswers, 0, engine, store, hash, kept);
}

function once(make) {
  let made;
  return () => (made ??= make());
}
