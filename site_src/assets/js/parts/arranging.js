// Which rows the reader sees, and in what order. A row keeps the rank that the engine gave it.

import { LABEL } from "./names.js";

export const byName = new Intl.Collator("en", { numeric: true }).compare;

/** "gpt5" finds "GPT-5", and "elan" finds "Élan". */
const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[\p{M}\p{P}\s]/gu, "");

export function matching(rows, { q = "", provider }) {
  const words = q.split(/\s+/).map(folded).filter(Boolean);
  const found = (row) => {
    const text = [row.name, row.id, row.provider, row.fallback ? LABEL : ""].map(folded).join(" ");
    return words.every((word) => text.includes(word));
  };
  return rows.filter((row) => (!provider || row.provider === provider) && (words.length === 0 || found(row)));
}

/**
 * The sortable columns by id. `key` is null for a gap, and `first` is the direction that puts the best on top.
 * Keys are the engine's own exact order, never a printed figure.
 */
function columnsOf(view) {
  const places = new Map(view.rows.map((row, at) => [row, row.figure === null ? null : -at]));
  const test = ({ id, name, lowest_best: lowestBest }, at) => [
    `test:${id}`,
    { name, first: lowestBest ? 1 : -1, key: (row) => row.cells[at].order ?? null },
  ];
  return new Map([
    ["rank", { name: "rank", first: 1, key: (row) => row.rank }],
    ["model", { name: "name", first: 1, key: (row) => row.name, compare: byName }],
    ["figure", { name: "figure", first: -1, key: (row) => places.get(row) }],
    ...view.tests.map(test),
  ]);
}

/** Reads an address's `sort`: a column's id, after a minus for descending. Any other is the board's own order. */
export function sorting(view, sort = "") {
  const columns = columnsOf(view);
  const asked = sort.replace(/^-/, "");
  const [id, sign] = columns.has(asked) ? [asked, asked === sort ? 1 : -1] : ["figure", -1];
  const { name, key, compare = (a, b) => a - b } = columns.get(id);
  const isOwn = (column, direction) => column === "figure" && direction === -1;
  const direction = sign === 1 ? "ascending" : "descending";
  return {
    words: isOwn(id, sign) ? null : `sorted by ${name}, ${direction}`,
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
