// The board's table: a row for each model, a column for each test of the view.

import { h, spoken } from "./dom.js";
import { bar, figure, score, standardError, value } from "./figures.js";
import { drawLazily } from "./lazy.js";
import { modelName, rowAnchor } from "./names.js";
import { sideways } from "./sideways.js";

// Past this many tests, the name and the bar give up some of their room.
const ROOMY_UP_TO = 7;

/** `order` is a `sorting`. `box(row)`, if given, makes the row's tick box. */
export function boardTable(view, rows, caption, options) {
  const body = h("tbody");
  const reach = rows.findIndex(({ id }) => location.hash === `#${rowAnchor(id)}`);
  const more = drawLazily(body, rows, (row) => boardRow(view, row, options), { onScroll: true, reach });
  const table = h("table.board", h("caption.spoken", caption), head(view, caption, options), body);
  table.classList.toggle("crowded", view.tests.length > ROOMY_UP_TO);
  table.classList.toggle("custom", view.id === "custom");
  return [sideways(table, caption), more];
}

function head(view, caption, { order, onSort, box }) {
  const column = (kind, id, name, ...notes) => {
    const button = h("button", { type: "button", "data-sort": id, "data-table": caption }, name);
    button.addEventListener("click", () => onSort(id));
    return h(`th.${kind}`, { scope: "col", "aria-sort": order.directionOf(id) }, button, notes);
  };
  const test = ({ id, name, weight, range, unit }) =>
    column("test", `test:${id}`, name, !unit && [" ", h("small", range)], weight && [" ", h("small", `weight ${weight}`)]);
  // Not the score's name: an at-least figure stands in this column too, and is no score.
  const total = column("total", "figure", `${view.id === "custom" ? "Yours, out" : "Out"} of ${view.out_of}`);
  const pick = box && h("th.pick", { scope: "col" }, spoken("Compare"));
  return h("thead", h("tr", pick, column("rank", "rank", "Rank"), column("model", "model", "Model"), total, view.tests.map(test)));
}

function boardRow(view, row, { root, box, withProvider }) {
  const provider = withProvider && [" ", h("span.provider", row.provider)];
  return h(
    `tr.${row.status}`,
    { id: rowAnchor(row.id), "data-model": row.id, "data-status": row.status },
    box && h("td.pick", box(row)),
    h("td.rank", row.rank ? figure("rank", row.rank) : spoken("Not ranked")),
    h("th.model", { scope: "row" }, modelName(row, root), provider, gaps(view, row)),
    h("td.total", h("div", score(row), row.figure !== null && bar(row, view.out_of))),
    row.cells.map((cell, at) => testCell(cell, view.tests[at])),
  );
}

function gaps(view, row) {
  const testsByReason = new Map();
  for (const [at, { gap, listed }] of row.cells.entries()) {
    const reason = `${listed ? "" : ":"} ${gap}`;
    if (gap) testsByReason.set(reason, [...(testsByReason.get(reason) ?? []), view.tests[at].name]);
  }
  const lines = [...testsByReason].map(([reason, tests]) => h("li", h("b", tests.join(", ")), reason));
  return lines.length > 0 && h("ul.gaps", lines);
}

function testCell(cell, test) {
  if (cell.gap) return h("td.test.gap", { title: cell.gap }, h("span", "missing"));
  return h(
    cell.best ? "td.test.best" : "td.test",
    { title: `${cell.value}${test.unit}${cell.setting ? `, at setting ${cell.setting}` : ""}` },
    value(cell.value, test.unit),
    cell.best && spoken(" (best)"),
    cell.stderr && [" ", standardError(cell.stderr)],
    cell.setting && h("small", cell.setting),
  );
}
