// Common ground: rankings on the tests that some models share, and the leader on each test. The engine chooses them.

import { addressOf, onPlainClick } from "./address.js";
import { fill, h, waiting } from "./dom.js";
import { value } from "./figures.js";
import { modelName, testAddress } from "./names.js";

/**
 * @typedef {Record<string, string>} State
 * @typedef {{ id: string, name: string, fallback: boolean }} Model
 * @typedef {{ id: string, name: string, models: Model[], value: string, unit: string, of: number }} Leaders
 * @typedef {{ models: string[], offers: { tests: string[], words: string }[], leaders: Leaders[] }} Ground From `answers/ground.py`.
 * @typedef {{ id: string, rank: number | null }} Row
 * @typedef {{ id: string, rows: Row[], tests: unknown[], left_out?: (Model & { words: string })[], outline: { past: boolean, release: string } }} View
 * @typedef {{ root: string, release?: string | null, state?: State, go?: (changes: State) => void }} Options
 */

// Hosts refuse an address of about 8,000 characters. Past this, the filters alone say who is shown.
const LONGEST_LIST = 2000;
const MOST_NAMED = 10;
// A reader who types asks for nothing until they pause.
const SETTLE_MS = 200;

/**
 * Returns `offer(view, rows, options)`: a place for the common ground of a filter's `rows`, which is filled when the engine answers.
 * @param {(queries: object[], draw: (ground: Ground) => void) => unknown} show
 */
export function driveGround(show) {
  /** @type {{ key: string, ground: Ground } | undefined} */
  let last;
  let timer = 0;

  return (/** @type {View} */ view, /** @type {Row[]} */ rows, /** @type {Options} */ options) => {
    clearTimeout(timer);
    const lacksRanks = rows.length < view.rows.length && view.tests.length > 1 && rows.some(({ rank }) => rank === null);
    if (rows.length < 2 || !(view.left_out || (lacksRanks && ["overall", "custom"].includes(view.id)))) return null;
    const query = { kind: "ground", models: rows.map(({ id }) => id).sort(), ...(options.release && { release: options.release }) };
    const key = JSON.stringify(query);
    if (last?.key === key) return h("div", commonGround(last.ground, options));
    const slot = h("div", waiting("Finding the tests that they share"));
    const draw = (/** @type {Ground} */ ground) => {
      last = { key, ground };
      fill(slot, commonGround(ground, options));
    };
    timer = setTimeout(() => slot.isConnected && show([query], draw), SETTLE_MS);
    return slot;
  };
}

/**
 * Each offer is a link to the board. With `go`, the board is this page.
 * @param {Ground} ground
 * @param {Options} options
 */
export function commonGround({ models, offers, leaders }, { root, release, state = {}, go }) {
  const ids = models.join(",");
  const among = ids.length > LONGEST_LIST ? (state.among ?? "") : ids;
  const others = offers.filter(({ tests }) => state.view !== "custom" || tests.join(",") !== state.tests);
  const offer = (/** @type {Ground["offers"][0]} */ { tests, words }) => {
    const changes = { view: "custom", tests: tests.join(","), among, weights: "", sort: "" };
    const link = h("a", { href: addressOf({ ...state, ...changes }, root) }, words);
    if (!go) return h("li", link);
    const press = () => {
      go(changes);
      // The link is gone, and the keyboard needs somewhere to be.
      document.getElementById("tab-custom")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    };
    return h("li", onPlainClick(link, press));
  };
  const leader = (/** @type {Leaders} */ test) =>
    h(
      "li",
      h("a.test", { href: testAddress(test.id, root, release) }, test.name),
      ": ",
      some(test.models.map((model) => modelName(model, root, release))),
      ", ",
      value(test.value, test.unit),
      " ",
      h("span.quiet.unbroken", test.of === 1 ? "(the only result)" : `(best of ${test.of})`),
    );
  const part = (/** @type {string} */ title, /** @type {unknown[]} */ ...body) => h("div", h("h2", title), body);
  return (
    leaders.length > 0 &&
    h(
      "section.ground",
      others.length > 0 && part("Rank them on tests that they share", h("ul.offers", others.map(offer)), h("p.quiet", "Chosen by who has which test, never by results. Such a ranking is not the score.")),
      part("The leader on each test, among these", h("ul.leaders", leaders.map(leader))),
    )
  );
}

/**
 * Those of `rows` that a ranking on common ground leaves out.
 * @param {View} view
 * @param {Row[]} rows
 * @param {Options} options
 */
export function unranked({ left_out: leftOut = [] }, rows, { root, release }) {
  const shown = new Set(rows.map(({ id }) => id));
  const named = leftOut.filter(({ id }) => shown.has(id)).map((model) => [modelName(model, root, release), ` (${model.words})`]);
  return named.length > 0 && h("p.unranked", "Left out of the ranking: ", some(named), ".");
}

/** @param {unknown[]} items */
function some(items) {
  const more = items.length - MOST_NAMED;
  return [items.slice(0, MOST_NAMED).map((item, at) => [at > 0 && ", ", item]), more > 0 && ` and ${more} more`];
}
