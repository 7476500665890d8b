// What stands behind a rounded cell, one press away. The model's page has the same, for the keyboard.

import { boardFile, isInBoard } from "./board-file.js";
import { h, outsideLink, sentence } from "./dom.js";
import { figure, value } from "./figures.js";
import { modelName } from "./names.js";
import { settingOf } from "./result.js";

const MARGIN = 8;

export function explainCells(table, view, { root, release }) {
  table.addEventListener("click", ({ target }) => {
    const cell = target.closest(view.sole ? "td.total, td.price" : "td.test, td.price");
    if (!cell) return;
    const row = view.rows.find(({ id }) => id === cell.parentElement.dataset.model);
    const at = [...cell.parentElement.querySelectorAll(view.sole ? ".total" : ".test")].indexOf(cell);
    const [subject, lines] = at < 0 ? ["Price", aboutPrice(row.price)] : [view.tests[at].name, aboutResult(row.cells[at], view.tests[at], row.self_reported)];
    showBeside(cell, h("div.cell-note", { popover: "", role: "status" }, h("p", modelName(row, root, release), ` · ${subject}`), lines));
  });
}

function aboutPrice(price) {
  if (!price) return h("p", "The evidence gives no whole price.");
  return h("p", "US$ ", figure("price", price.input), " in and US$ ", figure("price", price.output), " out, for a million tokens.");
}

function aboutResult(cell, test, selfReported) {
  if (cell.gap) return h("p", sentence(cell.gap));
  const source = test.sources[cell.source];
  return [
    h("p", test.has_formula ? "From its printed components: " : "As printed: ", value(cell.printed, test.unit)),
    cell.interval && h("p", `Published interval: ${cell.interval}`),
    settingOf(cell) && h("p", "Setting: ", settingOf(cell)),
    h("p", "Source: ", isInBoard(source.url) ? boardFile(source.url) : outsideLink(source.url, selfReported ? "the lab's own report" : test.evaluator), `, as of ${source.as_of}`),
  ];
}

/** The note is inside the answer, so that it goes when the figures do. */
function showBeside(cell, note) {
  cell.closest(".sideways").append(note);
  note.addEventListener("toggle", ({ newState }) => newState === "closed" && note.remove());
  note.showPopover();
  const { top, right, bottom } = cell.getBoundingClientRect();
  const fitsBelow = bottom + note.offsetHeight + MARGIN < innerHeight;
  note.style.top = `${scrollY + (fitsBelow ? bottom : top - note.offsetHeight)}px`;
  note.style.left = `${Math.max(MARGIN, Math.min(right, innerWidth - MARGIN) - note.offsetWidth)}px`;
}
