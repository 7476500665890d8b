// The chosen models side by side: a column for each, and a row for each test.

import { h, sentence, spoken } from "../parts/dom.js";
import { fact, FACTS } from "../parts/fact-sheet.js";
import { bar, figure, score, standardError, value } from "../parts/figures.js";
import { LABEL, modelName } from "../parts/names.js";
import { interval, settingOf, testName, WORKED_OUT } from "../parts/result.js";

const PRICE = "for a million tokens";
const COMPARED = { open_weights: null, price_input: PRICE, price_output: PRICE };

export function comparisonTable({ models, tests, unit, custom, out_of: outOf, has_sheets: hasSheets }, root) {
  const heading = (model) => h("th", { scope: "col" }, modelName(model, root), model.provider && [" ", h("small", model.provider)]);
  const band = (title, rows) =>
    rows.length > 0 && h("tbody", h("tr.band", h("th", { scope: "rowgroup", colspan: models.length + 1 }, title)), rows);
  const rows = (title, some) => band(title, some.map((test) => testRow(test, root)));
  const factRow = ([key, about]) =>
    h("tr", { "data-fact": key }, h("th", { scope: "row" }, FACTS[key], about && [" ", h("small", about)]), models.map(({ facts }) => h("td", fact(facts[key]))));
  const table = h(
    "table.versus",
    h("caption.spoken", "Test by test"),
    h("thead", h("tr", h("th", { scope: "col" }, spoken("Test")), models.map(heading))),
    h("tbody", h("tr.overall", h("th", { scope: "row" }, unit.name ? "Overall" : `${custom ? "Yours, out" : "Out"} of ${outOf}`, unit.lowest_best && [" ", h("small", "lower is better")]), models.map((model) => overall(model, unit, outOf)))),
    hasSheets && band("Facts, which are never scored", Object.entries(COMPARED).map(factRow)),
    rows(custom ? "Tests that you weigh" : "Tests of the score", tests.filter((test) => test.weight)),
    rows(custom ? "Tests that weigh nothing here" : "Side boards, which never move the score", tests.filter((test) => !test.weight)),
  );
  table.style.setProperty("--models", models.length);
  const exception = tests.some((test) => test.worked_out) && ` A mean of components is worked out here: ${WORKED_OUT}.`;
  const hasIntervals = tests.some((test) => test.cells.some((cell) => cell?.interval));
  const errors = hasIntervals ? "beside a value is its published interval or standard error. Where two overlap, their order is uncertain" : "± is a published standard error";
  return [table, h("p.why", `The best value here is in bold, and ${errors}.`, exception, " Values are rounded as on the board. A model's page has every digit.")];
}

function overall(model, unit, outOf) {
  return h(
    "td",
    { "data-model": model.id, "data-status": model.status },
    score(model),
    model.figure !== null && unit.has_bar && bar(model, outOf),
    model.rank && h("small", "rank ", figure("rank", model.rank), outOf !== 100 && " of the whole board, by your weights"),
    model.status === "at_least" && h("small", "no rank"),
    model.hold && h("small", model.hold.reason),
  );
}

function testRow(test, root) {
  const about = [test.evaluator, !test.unit && test.range, test.worked_out && "mean of components", test.weight && `weight\u00a0${test.weight}`].filter(Boolean);
  const heading = h("th", { scope: "row" }, testName(test, root), " ", h("small", about.join(" · ")));
  return h("tr", { "data-test": test.id }, heading, test.cells.map((cell) => testCell(cell, test)));
}

/** An interval is as published, so it stands beside the value in that same unit. */
function spread(cell, test) {
  if (cell.interval && test.rescaled) return h("small", "published as ", value(cell.printed), " ", interval(cell.interval));
  return (cell.interval || cell.stderr) && [" ", interval(cell.interval) ?? standardError(cell.stderr)];
}

function testCell(cell, test) {
  if (!cell) return h("td.quiet", "held");
  if (cell.gap) return h("td", h("span.missing", "missing"), " ", h("small", sentence(cell.gap)));
  return h(
    cell.best ? "td.best" : "td",
    { title: `In full: ${cell.printed}` },
    value(cell.value, test.unit),
    cell.best && spoken(" (best)"),
    spread(cell, test),
    cell.uncertain && h("small", "order uncertain"),
    cell.percent && bar({ status: "ranked", figure: cell.percent }, 100),
    settingOf(cell) && h("small", cell.stated ? "at " : "setting ", settingOf(cell)),
    cell.fallback && h("small", LABEL),
  );
}
