// Which rows the reader sees, and in what order. A row keeps the rank that the engine gave it.

import { LABEL } from "./names.js";

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** A provider is one provider, whatever its case. */
export const providerKey = (name) => (name ?? "").toUpperCase();

/** "gpt5" finds "GPT-5", and "elan" finds "Élan". */
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\s]/gu, "");

function searchFor(q = "") {
  const words = q.split(/\s+/).map(folded).filter(Boolean);
  const finds = (texts) => {
    const text = texts.map(folded).join(" ");
    return words.every((word) => text.includes(word));
  };
  return words.length > 0 ? finds : null;
}

const wordsOf = (text) => text.split(/[\s\p{P}]+/u).map(folded).filter(Boolean);
/** "code", "codes" and "coding" are one word. */
const stem = (word) => word.replace(/(?<=...)(ing|ed|es|e|s)$/, "");

/** The tests that a search finds by name, by component, or by the words of their `descriptions`, a map by id. */
export function testsMatching(tests, q, descriptions) {
  const [finds, asked] = [searchFor(q), wordsOf(q ?? "")];
  const describes = (texts) => {
    const words = texts.flatMap(wordsOf);
    return asked.every((typed) => words.some((word) => word.startsWith(typed) || stem(word) === stem(typed)));
  };
  return finds ? tests.filter(({ id, name, covers }) => finds([id, name, ...covers]) || describes([name, ...covers, descriptions.get(id) ?? ""])) : [];
}

export const UNKNOWN = "unknown";
export const NO_FILTERS = { q: "", provider: "", open: "", price: "", since: "" };

/** An address's filters on facts. One that cannot be read is left out, as its control then shows. */
export function factsAsked({ open = "", price = "", since = "" }) {
  return {
    open: ["yes", "no", UNKNOWN].includes(open) ? open : "",
    price: price === UNKNOWN || /^(\d+\.?\d*|\.\d+)$/.test(price) ? price : "",
    since: /^\d{4}(-\d\d){0,2}$/.test(since) ? since : "",
  };
}

/** Each filter that an address sets, for a page with no controls to show it. */
export function filtersInWords(state) {
  const { open, price, since } = factsAsked(state);
  return [
    state.q && `matching “${state.q}”`,
    state.provider,
    { yes: "open weights", no: "closed weights", [UNKNOWN]: "weights unknown" }[open],
    price && (price === UNKNOWN ? "price unknown" : `up to $${price}`),
    since && `since ${since}`,
  ].filter(Boolean);
}

/** The `rows` that pass, and for each fact how many more might if it were known: `unknown`. */
export function matching(all, state) {
  const [finds, { open, price, since }] = [searchFor(state.q), factsAsked(state)];
  // Each verdict is true, false, or null for "cannot tell".
  const verdict = (asked, fact, passes) => !asked || (asked === UNKNOWN ? fact === null : fact === null ? null : passes(fact));
  const [rows, unknown] = [[], { open: 0, price: 0, since: 0 }];
  for (const row of all) {
    if (state.provider && providerKey(row.provider) !== providerKey(state.provider)) continue;
    if (finds && !finds([row.name, row.id, row.provider ?? "", row.fallback ? LABEL : ""])) continue;
    const isOpen = verdict(open, row.open_weights, (fact) => fact === (open === "yes"));
    const isCheap = verdict(price, row.price, ({ unrounded }) => Number(unrounded) <= Number(price));
    const isRecent = verdict(since, row.released, (released) => released >= since);
    if (isOpen && isCheap && isRecent) rows.push(row);
    else if (![isOpen, isCheap, isRecent].includes(false)) unknown[isOpen === null ? "open" : isCheap === null ? "price" : "since"]++;
  }
  return { rows, unknown };
}

export const showsPrice = (state) => state.show === "price" || Boolean(factsAsked(state).price) || /^-?price$/.test(state.sort);

const ownDirection = (view) => (view.lowest_best ? 1 : -1);

/**
 * The sortable columns by id. `key` is null for a gap, and `first` is the direction that puts the best on top.
 * Keys are the engine's own exact order, never a printed figure.
 */
function columnsOf(view) {
  const places = new Map(view.rows.map((row, at) => [row, row.figure === null ? null : at * ownDirection(view)]));
  const test = ({ id, name, lowest_best: lowestBest }, at) => [
    `test:${id}`,
    { name, first: lowestBest ? 1 : -1, key: (row) => row.cells[at].order ?? null },
  ];
  const unscored = ({ name, numeric }, at) => [`shown:${name}`, { name, first: numeric ? -1 : 1, key: (row) => row.unscored[at]?.order ?? null }];
  // Where the figure is one test's value, a self-reported value stands in its column.
  const figure = (row) => (view.sole && row.self_reported ? row.cells[0].order : places.get(row));
  return new Map([
    ["rank", { name: "rank", first: 1, key: (row) => row.rank }],
    ["model", { name: "name", first: 1, key: (row) => row.name, compare: byName }],
    ["figure", { name: "figure", first: ownDirection(view), key: figure }],
    ["price", { name: "price", first: 1, key: (row) => row.price && Number(row.price.unrounded) }],
    ...view.tests.map(test),
    ...view.unscored.map(unscored),
  ]);
}

/** Reads an address's `sort`: a column's id, after a minus for descending. Any other is the board's own order. */
export function sorting(view, sort = "") {
  const columns = columnsOf(view);
  const asked = sort.replace(/^-/, "");
  const [id, sign] = columns.has(asked) ? [asked, asked === sort ? 1 : -1] : ["figure", ownDirection(view)];
  const { name, key, compare = (a, b) => a - b } = columns.get(id);
  const isOwn = (column, direction) => column === "figure" && direction === ownDirection(view);
  const direction = sign === 1 ? "ascending" : "descending";
  return {
    words: isOwn(id, sign) ? null : `sorted by ${name}, ${direction}`,
    /** Whether a row with no figure has a place in this order. */
    spansTables: id !== "figure" && id !== "rank",
    directionOf: (column) => (column === id ? direction : null),
    /** What `sort` becomes when this column's heading is pressed. */
    after(column) {
      const next = column === id ? -sign : columns.get(column).first;
      return isOwn(column, next) ? "" : `${next === -1 ? "-" : ""}${column}`;
    },
    apply: (rows) => [
      ...rows.filter((row) => key(row) !== null).sort((a, b) => sign * compare(key(a), key(b))),
      ...rows.filter((row) => key(row) === null),
    ],
  };
}

/**
 * The rows of each list on the page, in the page's order. Early results join the main table in any order that has
 * a place for them. Self-reports never do, since no evaluator has confirmed their values.
 */
export function listsOf(rows, { apply, spansTables }) {
  const having = (...statuses) => rows.filter((row) => statuses.includes(row.status) && !row.self_reported);
  const [figured, early] = [having("ranked", "at_least"), having("early")];
  return {
    main: apply(spansTables ? [...figured, ...early] : figured),
    apart: spansTables ? [] : apply(early),
    reported: apply(rows.filter((row) => row.self_reported)),
    held: having("held"),
  };
}
