// The board's table alone, in a frame. It reads the board's address, but never writes one: the history is the host page's.

import { addressOf, readAddress, viewQuery } from "../parts/address.js";
import { judgeAges, showAge } from "../parts/age.js";
import { filtersInWords, matching, showsPrice, sorting } from "../parts/arranging.js";
import { boardTable } from "../parts/board-table.js";
import { fill, h } from "../parts/dom.js";
import { providersDiffer } from "../parts/filters.js";

/** @typedef {{status: string, self_reported?: boolean}} Row */
/** @typedef {Record<string, any> & {rows: Row[]}} View The engine's answer, from `answers/view.py`. */

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {(queries: object[], draw: (view: View) => void) => void} show
 * @param {{root: string}} settings
 */
export function open(show, { root }) {
  const panel = part("view");
  const state = readAddress();
  const superseded = new Map(JSON.parse(panel.dataset.superseded ?? "[]"));
  const linkToBoard = () => part("whole").setAttribute("href", addressOf(state, root));

  /** @param {View} view */
  function draw(view) {
    const { past, release } = view.outline;
    document.body.classList.toggle("past", past);
    showAge(view.outline.age);
    if (view.refusal) return fill(panel, notices([...view.notes, view.refusal]));
    /** @type {Row[]} */
    const rows = matching(view.rows, state).rows.filter(hasFigure);
    const order = sorting(view, state.sort);
    /** @param {string} column */
    const onSort = (column) => {
      state.sort = order.after(column);
      linkToBoard();
      keepingPlace(panel, column, () => draw(view));
    };
    const options = { root, release: past && release, superseded, order, onSort, withPrice: showsPrice(state), withProvider: providersDiffer(view), first: true };
    const table = rows.length > 0 ? boardTable(view, order.apply(rows), view.name, options) : notices(["No model with a figure matches. See the full board."]);
    fill(part("shown"), caption(view, rows.length, filtersInWords(state)));
    return fill(panel, notices(view.notes), table);
  }

  judgeAges();
  linkToBoard();
  show([viewQuery(state)], draw);
}

/** @param {Row} row */
const hasFigure = (row) => ["ranked", "at_least"].includes(row.status) && !row.self_reported;

/** @param {string[]} notes */
const notices = (notes) => notes.map((note) => h("p.notice", note));

/**
 * With no tabs or controls in sight, this alone says which table it is.
 * @param {View} view
 * @param {number} count
 * @param {string[]} filters
 */
function caption({ id, name, about, rows, outline }, count, filters) {
  const tab = id === "custom" ? `Custom weights, not the ${outline.score_name}` : name;
  const subject = id === "overall" ? outline.score_name : `${tab} · ${about.replace(/\.$/, "")}`;
  const models = `${count < rows.length ? `${count} of ` : ""}${rows.length} ${rows.length === 1 ? "model" : "models"}`;
  return [outline.past && `A past board, release ${outline.release}`, subject, ...filters, models].filter(Boolean).join(" · ");
}

/**
 * A sort keeps the focus on its heading, and the heading in sight.
 * @param {HTMLElement} panel
 * @param {string} column
 * @param {() => void} redraw
 */
function keepingPlace(panel, column, redraw) {
  const left = panel.querySelector(".scroller")?.scrollLeft;
  redraw();
  panel.querySelector(".scroller")?.scrollTo({ left });
  [...panel.querySelectorAll("button")].find(({ dataset }) => dataset.sort === column)?.focus({ preventScroll: true });
}
