// A figure against what it costs: a scatter plot, with a line through the models that nothing cheaper beats.

import { h } from "../parts/dom.js";
import { figure } from "../parts/figures.js";
import { modelName } from "../parts/names.js";
import { bottomAxis, leftAxis, leftMargin } from "./axes.js";
import { chart } from "./chart.js";
import { nameLabel, placeLabels } from "./labels.js";
import { key, line, mark } from "./marks.js";
import { boundKey } from "./notes.js";
import { linearScale, logScale } from "./scales.js";
import { s } from "./svg.js";

const OTHERS_NAMED = 12;
const CROWD = 150;

export const dollars = (printed) => h("span.unbroken", "$", figure("cost", printed));

const kindOf = (row) => (row.status === "at_least" ? "at_least" : row.cost.unbeaten ? "unbeaten" : "beaten");

/**
 * `rows` come best first, each with `model` and `cost`. `up` is `{name, axis, of(row), tell(row), lowestBest}`,
 * `across` is `{name, axis}`, and `more` is the further columns of the table, each `[heading, cell(row)]`.
 * `name(model)` draws a name with its link.
 */
export function bargainsChart({ title, rows, up, across, more = [], notes }, name) {
  const kinds = new Set(rows.map(kindOf));
  const meanings = { unbeaten: "Nothing cheaper beats it", beaten: "Another is ahead, and costs no more", at_least: boundKey({ lowest_best: up.lowestBest }) };
  const columns = [["Model", (row) => name(row.model)], [up.name, up.tell], [across.name, (row) => dollars(row.cost.dollars)]];
  const all = [...columns, ...more, ["On the line", (row) => (row.cost.unbeaten ? "Yes" : h("span.quiet", "No"))]];
  return chart({
    title,
    key: key(Object.fromEntries(Object.entries(meanings).filter(([kind]) => kinds.has(kind)))),
    draw: (width) => draw(rows, up, across, width),
    beside: kinds.has("unbeaten") && shortlist(rows.filter((row) => row.cost.unbeaten), columns),
    notes,
    table: { columns: all.map(([heading]) => heading), rows, cells: (row) => all.map(([, cell]) => cell(row)) },
  });
}

function shortlist(rows, columns) {
  const cells = (row) => columns.map(([, cell], at) => (at ? h("td", cell(row)) : h("th", { scope: "row" }, cell(row))));
  return h(
    "table.bargains",
    h("caption", "The best for the money"),
    h("thead", h("tr", columns.map(([heading]) => h("th", { scope: "col" }, heading)))),
    h("tbody", rows.map((row) => h("tr", cells(row)))),
  );
}

function draw(rows, up, across, width) {
  const narrow = width < 520;
  const height = rows.length < 4 ? 280 : narrow ? 420 : 480;
  const floor = height - 46;
  const heights = [floor - 14, 40];
  const y = linearScale(rows.map(up.of), up.lowestBest ? heights.toReversed() : heights);
  const left = leftMargin(y, 36);
  const x = logScale(rows.map((row) => row.cost.dollars), [left, width - 8]);
  const points = rows.map((row) => ({ row, x: x(row.cost.dollars), y: y(up.of(row)) }));
  const [joined, others] = [true, false].map((on) => points.filter((point) => point.row.cost.unbeaten === on));
  // Steps, since a price between two models buys only the cheaper one.
  const steps = joined.toSorted((a, b) => a.x - b.x).flatMap((point, at, all) => (at ? [{ x: point.x, y: all[at - 1].y }, point] : [point]));
  const named = [...joined, ...others.slice(0, narrow ? 0 : OTHERS_NAMED)];
  const wanted = named.map((point) => ({ ...point, label: nameLabel(point.row.model, 170), minor: !point.row.cost.unbeaten }));
  const radius = rows.length > CROWD ? (narrow ? 2 : 3) : 4;
  const tell = (row) => [modelName({ ...row.model, has_page: false }), h("p", up.tell(row)), h("p.quiet", `${across.name}: `, dollars(row.cost.dollars))];
  return {
    height,
    layers: [
      s("text.tick", { x: 0, y: 12 }, up.axis),
      leftAxis(y, left, width),
      bottomAxis(x, floor, width),
      s("text.tick", { x: width - 8, y: floor + 40, "text-anchor": "end" }, `${across.axis}, on a log scale`),
      s("g.frontier", {}, line(steps)),
      others.map((point) => mark(kindOf(point.row), point.x, point.y, radius)),
      joined.map((point) => mark("unbeaten", point.x, point.y, 4.5)),
      placeLabels(wanted, points, { left, right: width, top: 16, bottom: floor }, steps),
    ],
    stops: points.map((point) => ({ ...point, tell: () => tell(point.row) })).sort((a, b) => a.x - b.x),
  };
}
