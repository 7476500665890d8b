// Answers the page's queries: from what this browser has verified before, else by running the check.

import { fetchPublished } from "./published.js";
import { startPython } from "./python.js";
import { openStore } from "./store.js";
import { Failure } from "./failure.js";
import { check, importEngine } from "./check.js";

// Short enough that a query which arrives during a batch, as a slider's does, is not felt to wait.
const BATCH_MS = 20;
// Work in the background would slow the page that the reader is leaving for.
const LEAVING_MS = 1000;
// The page's queries that are still being answered.
const underWay = new Set();

self.onmessage = ({ data: settings, ports: [port] }) => {
  const progress = (step, done, extraMs) => port.postMessage({ type: "progress", step, done, extraMs });
  const fail = (error) => port.postMessage({ type: "failure", ...Failure.describe(error) });
  const ready = prepare(settings, { progress, fail, tell: (type) => port.postMessage({ type }) });
  ready.catch(fail);
  port.onmessage = async ({ data: { id, queries, forNextPage } }) => {
    const answered = ready
      .then((answer) => Promise.all(queries.map((query) => answer(query, forNextPage))))
      .then((answers) => port.postMessage({ type: "answers", id, answers }), fail);
    const done = forNextPage ? answered.then(() => new Promise((resolve) => setTimeout(resolve, LEAVING_MS))) : answered;
    underWay.add(done);
    await done;
    underWay.delete(done);
  };
};

/** Resolves to a function from a query to its verified answer. */
async function prepare(settings, { progress, fail, tell }) {
  // The page starts a worker only when it needs Python, so Python loads alongside the data.
  const python = startPython(settings, progress);
  python.catch(fail);
  let [files, store] = await Promise.all([fetchPublished(settings, progress), openStore(settings)]);

  const engine = once(async () => {
    const pyodide = await python;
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

/** Works in the background. A wait for the store lets the page's queries in, and they finish before it goes on. */
async function keepUsualAnswers(engine, store, hash) {
  const kept = new Set(await store.begin(hash));
  const steps = usualAnswers(engine, kept);
  for (let done = !store.available; !done; ) {
    await Promise.all(underWay);
    const batch = [];
    for (const until = performance.now() + BATCH_MS; !done && performance.now() < until; ) {
      const step = steps.next();
      if (step.value) batch.push(step.value);
      done = step.done;
    }
    if (!(await store.put(hash, batch))) return;
  }
}

/** Yields after each short piece of work, with a query and its answer if there is one to keep. */
function* usualAnswers(engine, kept) {
  while (unlessFailing(engine.readOnePast)) yield;
  for (let query = engine.nextUsualQuery(); query; query = engine.nextUsualQuery()) {
    const answer = !kept.has(query) && unlessFailing(() => engine.answer(query));
    yield answer && [query, answer];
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
