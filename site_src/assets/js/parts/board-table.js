// The board's table: a row for each model, a column for each test of the view.

import { h, spoken } from "./dom.js";
import { bar, figure, score, standardError, value } from "./figures.js";
import { drawLazily } from "./lazy.js";
import { modelName } from "./names.js";

export function boardTable(view, rows, caption, root) {
  const body = h("tbody");
  const more = drawLazily(body, rows, (row) => boardRow(view, row, root), { onScroll: true });
  const table = h("table.board", h("caption.spoken", caption), head(view), body);
  return [h("div.scroller", { role: "region", "aria-label": caption, tabindex: 0 }, table), more];
}

function head(view) {
  const column = (kind, ...words) => h(`th.${kind}`, { scope: "col" }, words);
  const test = ({ name, weight, range, unit }) =>
    column("test", name, " ", !unit && h("small", range), " ", h("small", `weight ${weight}`));
  // Not the score's name: an at-least figure stands in this column too, and is no score.
  const total = column("total", `Out of ${view.out_of}`);
  return h("thead", h("tr", column("rank", "Rank"), column("model", "Model"), total, view.tests.map(test)));
}

function boardRow(view, row, root) {
  return h(
    `tr.${row.status}`,
    { "data-model": row.id, "data-status": row.status },
    h("td.rank", row.rank ? figure("rank", row.rank) : spoken("Not ranked")),
    h("th.model", { scope: "row" }, modelName(row, root), " ", h("span.provider", row.provider), gaps(view, row)),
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
    h("small", cell.setting, cell.setting && cell.stderr && " ", standardError(cell.stderr)),
  );
}
