// What stands behind a rounded cell, one press away.

import { walkCells } from "./cell-keys.js";
import { h, sentence } from "./dom.js";
import { figure, value } from "./figures.js";
import { modelName } from "./names.js";
import { cited, settingOf } from "./result.js";
import { sourceCheck } from "./source-check.js";

const MARGIN = 8;

/** Returns a function that gives a row the cells' one tab stop. */
export function explainCells(table, view, { root, release }) {
  const pressable = view.sole ? "td.total, td.price" : "td.test, td.price";
  const withTabStop = walkCells(table, pressable);
  table.addEventListener("click", ({ target }) => {
    const cell = target.closest(pressable);
    if (!cell) return;
    const row = view.rows.find(({ id }) => id === cell.parentElement.dataset.model);
    const at = [...cell.parentElement.querySelectorAll(view.sole ? ".total" : ".test")].indexOf(cell);
    const [subject, lines] = at < 0 ? ["Price", aboutPrice(row.price)] : [view.tests[at].name, aboutResult(row.cells[at], view.tests[at], row.self_reported)];
    const attributes = { popover: "", role: "dialog", "aria-label": `${row.name}: ${subject}`, tabindex: -1 };
    showBeside(cell, h("div.cell-note", attributes, h("p", modelName(row, root, release), ` · ${subject}`), lines));
  });
  return withTabStop;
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
    h("p", "Source: ", selfReported ? "the lab's own report" : test.evaluator, ", in ", cited(atLine(source, cell.sought.line)), ", ", h("span.unbroken", `as of ${source.as_of}`)),
    sourceCheck(source.file, cell.sought),
  ];
}

const atLine = ({ citation, to_line: toLine }, line) => ({ ...citation, line, link: line && toLine ? toLine + line : citation.link });

/** The note is inside the answer, so that it goes when the figures do. */
function showBeside(cell, note) {
  cell.closest(".sideways").append(note);
  note.addEventListener("toggle", ({ newState }) => newState === "closed" && note.remove());
  // Closing a popover gives the focus back to where it was.
  cell.focus({ preventScroll: true });
  note.showPopover();
  const { top, right, bottom } = cell.getBoundingClientRect();
  const fitsBelow = bottom + note.offsetHeight + MARGIN < innerHeight;
  note.style.top = `${scrollY + (fitsBelow ? bottom : top - note.offsetHeight)}px`;
  note.style.left = `${Math.max(MARGIN, Math.min(right, innerWidth - MARGIN) - note.offsetWidth)}px`;
  note.focus({ preventScroll: true });
}
