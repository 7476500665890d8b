// The page's line to the engine in the worker. No answer comes down it until the check has passed.

import { prepareNextPages } from "./parts/next-page.js";
import { showOffline, showProgress, showVerified, showWait } from "./parts/status.js";

/**
 * @typedef {{ root: string, home: string, edition: string, version: string, engine: string, fitness: string }} Settings
 * @typedef {(queries: string[]) => Promise<string[] | undefined>} Recall the kept answers, if every one is kept
 * @typedef {{ id: number, queries: string[], forNextPage: boolean }} Question
 * @typedef {{ cause?: string, script?: string, stale?: boolean }} Failure
 * @typedef {object} Boot what `boot.js` lends
 * @property {string} root
 * @property {Recall} [recall] for a returning reader. For any other, the worker is running already.
 * @property {(onUnloaded: (script: string) => void) => MessagePort} port to the worker, which it starts if need be
 * @property {() => void} stopWorker
 * @property {(extraMs?: number) => void} watch
 * @property {() => void} rest
 * @property {(cause?: string) => void} fail
 * @property {(script: string) => void} failToLoad
 */

const RETRY_MS = 2000;

/**
 * Returns `show(queries, draw)`, which asks the engine and calls `draw` with one answer for each query.
 * The kinds of query are those of `answers/queries.py`. Figures belong inside a `[data-answer]`
 * element, since a failure empties those.
 * @param {Boot} boot
 */
export function connect({ root, recall, port, stopWorker, watch, rest, fail, failToLoad }) {
  const html = document.documentElement;
  /** @type {Map<number, { question: Question, resolve: (answers: unknown[]) => void }>} */
  const waiting = new Map();
  let [asked, offline] = [0, false];

  /** @type {Record<string, (message: any) => void>} */
  const handlers = {
    progress({ step, done, extraMs }) {
      if (waiting.size || html.dataset.state === "checking") watch(extraMs);
      showProgress(step, done);
    },
    answers: ({ id, answers }) => settle(id, answers),
    // Python is running, and would be lost with this page.
    keeping: () => prepareNextPages(root, (/** @type {object} */ query) => ask([query], true)),
    // The next page now needs no Python, unless storage is off.
    kept: () => html.toggleAttribute("data-kept", true),
    failure: onFailure,
  };

  /** @param {Failure} failure */
  async function onFailure({ cause, script, stale }) {
    // What is on the page has been verified, and a lost connection does not undo that.
    if (html.dataset.state === "verified" && !(await isReachable(root))) return awaitConnection();
    const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (stale && navigation?.type !== "reload") location.reload();
    else if (script) failToLoad(script);
    else fail(cause);
  }

  async function awaitConnection() {
    if (offline) return;
    stopWorker();
    rest();
    showOffline((offline = true));
    do await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    while (!(await isReachable(root)));
    showOffline((offline = false));
    for (const { question } of waiting.values()) send(question);
  }

  /** @param {Question} question */
  async function send(question) {
    if (!offline) watch();
    const kept = await recall?.(question.queries);
    if (kept) return settle(question.id, kept);
    if (offline || html.dataset.state === "failed") return;
    listen().postMessage(question);
  }

  function listen() {
    const line = port((script) => onFailure({ script }));
    line.onmessage = ({ data }) => handlers[data.type](data);
    return line;
  }

  /**
   * @param {number} id
   * @param {string[]} answers
   */
  function settle(id, answers) {
    waiting.get(id)?.resolve(answers.map((text) => JSON.parse(text)));
    waiting.delete(id);
    if (waiting.size && !offline) watch();
    else rest();
  }

  /**
   * @param {object[]} queries
   * @returns {Promise<unknown[]>}
   */
  function ask(queries, forNextPage = false) {
    // Sorted keys give a query one spelling, which is also the key of its kept answer.
    const texts = queries.map((query) => JSON.stringify(Object.fromEntries(Object.entries(query).sort())));
    const question = { id: ++asked, queries: texts, forNextPage };
    const answered = new Promise((resolve) => waiting.set(question.id, { question, resolve }));
    send(question);
    showWait(answered);
    return answered;
  }

  if (!recall) listen();

  return async function show(/** @type {object[]} */ queries, /** @type {(...answers: any[]) => void} */ draw) {
    const answers = await ask(queries);
    if (html.dataset.state === "failed") return;
    // In one task with the drawing, so that nobody sees the state without the figures, or the reverse.
    html.dataset.state = "verified";
    showVerified();
    try {
      draw(...answers);
    } catch (error) {
      fail(`The page could not be drawn: ${/** @type {Error} */ (error).message}`);
    }
  };
}

/** @param {string} url */
const isReachable = (url) => fetch(url, { method: "HEAD", cache: "no-store" }).then(() => true, () => false);
