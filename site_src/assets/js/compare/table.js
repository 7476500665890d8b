// The chosen models side by side: a column for each, and a row for each test.

import { h, sentence, spoken } from "../parts/dom.js";
import { bar, figure, score, standardError, value } from "../parts/figures.js";
import { LABEL, modelName } from "../parts/names.js";

export function comparisonTable({ models, tests }, root) {
  const heading = (model) => h("th", { scope: "col" }, modelName(model, root), " ", h("small", model.provider));
  const rows = (title, some) =>
    some.length > 0 && h("tbody", h("tr.band", h("th", { scope: "rowgroup", colspan: models.length + 1 }, title)), some.map(testRow));
  const table = h(
    "table.versus",
    h("caption.spoken", "Test by test"),
    h("thead", h("tr", h("th", { scope: "col" }, spoken("Test")), models.map(heading))),
    h("tbody", h("tr.overall", h("th", { scope: "row" }, "Out of 100"), models.map(overall))),
    rows("Tests of the score", tests.filter((test) => test.weight)),
    rows("Side boards, which never move the score", tests.filter((test) => !test.weight)),
  );
  table.style.setProperty("--models", models.length);
  return [table, h("p.why", "Values are as the evaluator printed them, and the best here is in bold. ± is a published standard error.")];
}

function overall(model) {
  return h(
    "td",
    { "data-model": model.id, "data-status": model.status },
    score(model),
    model.figure !== null && bar(model, 100),
    model.rank && h("small", "rank ", figure("rank", model.rank)),
    model.status === "at_least" && h("small", "no rank"),
    model.hold && h("small", model.hold.reason),
  );
}

function testRow(test) {
  const about = [test.evaluator, !test.unit && test.range, test.weight && `weight ${test.weight}`].filter(Boolean);
  const heading = h("th", { scope: "row" }, test.name, " ", h("small", about.join(" · ")));
  return h("tr", { "data-test": test.id }, heading, test.cells.map((cell) => testCell(cell, test)));
}

function testCell(cell, test) {
  if (!cell) return h("td.quiet", "held");
  if (cell.gap) return h("td", h("span.missing", "missing"), " ", h("small", sentence(cell.gap)));
  return h(
    cell.best ? "td.best" : "td",
    value(cell.value, test.unit),
    cell.best && spoken(" (best)"),
    cell.stderr && [" ", standardError(cell.stderr)],
    bar({ status: "ranked", figure: cell.percent }, 100),
    cell.setting && h("small", `setting ${cell.setting}`),
    cell.fallback && h("small", LABEL),
  );
}
