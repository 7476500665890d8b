// The table on screen as Markdown, LaTeX or CSV, to copy or download. The engine writes it.

import { customQuery } from "./address.js";
import { listsOf, matching, showsPrice, sorting } from "./arranging.js";
import { copyable } from "./copyable.js";
import { fill, h, waiting } from "./dom.js";

/**
 * @typedef {{ id: string, status: string, self_reported?: boolean }} Row
 * @typedef {{ rows: Row[], id: string, refusal?: string, outline: { release: string } }} View
 * @typedef {Record<string, string>} State
 * @typedef {(queries: object[], draw: (answer: { text: string | null }) => void) => unknown} Show
 */

// A reader who types, or drags a slider, asks for no table until they pause.
const SETTLE_MS = 100;
const FORMATS = [
  { format: "markdown", name: "Markdown", ending: "md" },
  { format: "latex", name: "LaTeX", ending: "tex" },
  { format: "csv", name: "CSV", ending: "csv" },
];

/**
 * Returns `update(view, state)`. `view` is null while no verified table is on screen.
 * @param {HTMLDetailsElement} details
 * @param {Show} show
 */
export function driveExport(details, show) {
  const choice = /** @type {HTMLSelectElement} */ (h("select", { "aria-label": "Format" }, FORMATS.map(({ name }) => h("option", name))));
  const slot = h("div");
  details.append(h("p", choice, " With the tab, release, filters and order that are on screen."), slot);
  /** @type {{ view: View, state: State } | null} */
  let shown = null;
  let [turn, timer, address] = [0, 0, ""];

  function draw() {
    const mine = turn;
    if (!details.open || !shown) return;
    const [{ view, state }, { format, name, ending }] = [shown, FORMATS[choice.selectedIndex]];
    const { release } = view.outline;
    const asked = { kind: "export", format, title: details.dataset.title, view: view.id, release, ...customQuery(state) };
    // A page that fails empties what is marked as an answer.
    const answer = h("div", { "data-answer": "" }, waiting("Writing the table"));
    fill(slot, answer);
    show([{ ...asked, models: onScreen(view, state), price: showsPrice(state) }], ({ text }) => {
      if (mine !== turn) return;
      if (text === null) return fill(slot);
      // Without the mark, Excel reads UTF-8 as another encoding.
      address = URL.createObjectURL(new Blob([format === "csv" ? "\ufeff" : "", text], { type: "text/plain;charset=utf-8" }));
      const [box, file] = [copyable(name, text), `${view.id}-${release}.${ending}`];
      box.querySelector("pre")?.setAttribute("tabindex", "0");
      box.querySelector("button")?.after(" ", h("a", { href: address, download: file }, `Download ${file}`));
      fill(answer, box);
    });
  }

  function redraw() {
    turn++;
    URL.revokeObjectURL(address);
    fill(slot);
    clearTimeout(timer);
    timer = setTimeout(draw, SETTLE_MS);
  }

  details.addEventListener("toggle", redraw);
  choice.addEventListener("change", redraw);
  return (/** @type {View | null} */ view, /** @type {State} */ state) => {
    shown = view && !view.refusal ? { view, state } : null;
    details.hidden = !view && !details.open;
    redraw();
  };
}

/**
 * The models' ids, in the page's order.
 * @param {View} view
 * @param {State} state
 */
function onScreen(view, state) {
  const lists = listsOf(matching(view.rows, state).rows, sorting(view, state.sort));
  return Object.values(lists).flat().map(({ id }) => id);
}
