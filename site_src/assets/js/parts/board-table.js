// The board's table: a row for each model, a column for each test of the view, and then the unscored columns.

import { barOnAxis, orderUncertain, ownPage, publishedInterval, unscoredCell, unscoredKind } from "./board-marks.js";
import { explainCells } from "./cell-note.js";
import { h, spoken } from "./dom.js";
import { bar, figure, score, standardError } from "./figures.js";
import { drawInBands } from "./lazy.js";
import { modelAddress, modelName, rowAnchor, testAddress } from "./names.js";
import { sideways } from "./sideways.js";

// Past this many columns of values, the bar gives up some of its room.
const ROOMY_UP_TO = 7;
const DRAWN_WHOLE_UP_TO = 100;
const ROW_PX = 40;
// In a wide font, a word of more letters than this may not fit its column.
const LETTERS_THAT_FIT = 11;

/** `order` is a `sorting`. `box(row)`, if given, makes the row's tick box. */
export function boardTable(view, rows, caption, options) {
  const table = h("table.board.scores", h("caption.spoken", caption), head(view, caption, options));
  const reach = rows.findIndex(({ id }) => id === options.reach);
  // The first table starts under the headline and the controls, and any other is further down.
  const onScreen = options.first ? (innerHeight * 0.6) / ROW_PX : 0;
  const long = view.rows.length > DRAWN_WHOLE_UP_TO;
  const atOnce = (at) => !long || at < onScreen || at === reach;
  const withTabStop = explainCells(table, view, options);
  const draw = (row) => (row === rows[0] ? withTabStop(boardRow(view, row, options)) : boardRow(view, row, options));
  const more = drawInBands(table, rows, draw, atOnce);
  const unscored = view.unscored.reduce((tracks, { wide }) => tracks + (wide ? 2 : 1), 0);
  const columns = (view.sole ? 0 : view.tests.length) + unscored;
  table.style.setProperty("--columns", columns);
  table.classList.toggle("crowded", columns + (options.withPrice ? 1 : 0) > ROOMY_UP_TO);
  table.classList.toggle("priced", Boolean(options.withPrice));
  table.classList.toggle("bare", columns === 0);
  table.classList.toggle("own-unit", view.own_unit);
  table.classList.toggle("sole", view.sole);
  table.classList.toggle("with-spread", view.sole && view.rows.some(({ cells }) => cells?.[0].interval || cells?.[0].stderr));
  table.classList.toggle("long", long);
  table.classList.toggle("custom", view.id === "custom");
  table.classList.toggle("pickable", Boolean(options.box));
  return [sideways(table, caption, view.unscored.length > 0 ? "columns" : "tests"), more];
}

function head(view, caption, { root, release, order, onSort, superseded, box, withPrice }) {
  const sorter = (id, ...words) => {
    const button = h("button", { type: "button", "data-sort": id, "data-table": caption }, words);
    button.addEventListener("click", () => onSort(id));
    return button;
  };
  const heading = (kind, id, ...content) => h(`th.${kind}`, { scope: "col", "aria-sort": order.directionOf(id) }, content);
  const plain = (kind, id, name) => heading(kind, id, sorter(id, name));
  const mark = ({ id, version }) => superseded.get(id) === version && [" ", h("small.superseded", "superseded")];
  const linked = (kind, id, name, href, notes, unit) =>
    heading(kind, id, h("a", { href }, breakable(name)), notes, " ", sorter(id, spoken(`Sort by ${name}, `), unit));
  const note = (words) => [" ", h("small", words)];
  const test = ({ id, version, name, weight, range, shown_in: unit }) =>
    linked("test", `test:${id}`, name, testAddress(id, root, release), [mark({ id, version }), weight && note(`weight ${weight}`)], unit || range);
  const unscored = (column) =>
    heading(unscoredKind(column), `shown:${column.name}`, h("span", breakable(column.name)), " ", sorter(`shown:${column.name}`, spoken(`Sort by ${column.name}, `), "not scored"));
  const figures = view.own_unit
    ? heading("total", "figure", sorter("figure", breakable(view.sole ? view.tests[0].name : view.name)), view.sole && mark(view.tests[0]), note(`${view.lowest_best ? "lower" : "higher"} is better`))
    : // Not the score's name: an at-least figure stands in this column too, and is no score.
      plain("total", "figure", `${view.id === "custom" ? "Yours, out" : "Out"} of ${view.out_of}`);
  return h(
    "thead",
    h(
      "tr",
      box && h("th.pick", { scope: "col" }, spoken("Compare")),
      plain("rank", "rank", "Rank"),
      plain("model", "model", "Model"),
      figures,
      withPrice && linked("price", "price", "Price", `${root}charts/#price`, note("1M tokens"), "US$"),
      !view.sole && view.tests.map(test),
      view.unscored.map(unscored),
    ),
  );
}

/** A long word may break before one of its capitals, rather than wherever the room ends. */
function breakable(name) {
  const pieces = (word) => word.split(/(?<=\p{Ll})(?=\p{Lu})/u).flatMap((piece, at) => (at ? [h("wbr"), piece] : piece));
  return name.split(/(\s)/).flatMap((word) => (word.length > LETTERS_THAT_FIT ? pieces(word) : word));
}

function boardRow(view, row, { root, release, box, withProvider, withPrice }) {
  const facts = [withProvider && row.provider, row.open_weights && "open weights"].filter(Boolean);
  // With no column for its test, a row must itself say why it has no value.
  const namesGaps = row.status === "at_least" || view.sole;
  return h(
    `tr.${row.status}`,
    { id: rowAnchor(row.id), "data-model": row.id, "data-status": row.status },
    box && h("td.pick", box(row)),
    h("td.rank", row.rank ? figure("rank", row.rank) : spoken("Not ranked")),
    h(
      "th.model",
      { scope: "row" },
      modelName(row, root, release),
      row.url && ownPage(row),
      facts.length > 0 && [" ", h("span.provider", facts.join(" · "))],
      row.uncertain && [" ", orderUncertain(row.uncertain)],
      namesGaps && gaps(view, row),
    ),
    h("td.total", h("div", total(view, row, root, release))),
    withPrice && h("td.price", row.price ? figure("price", row.price.dollars) : h("span.quiet", "unknown")),
    !view.sole && row.cells.map((cell, at) => testCell(cell, view.tests[at])),
    view.unscored.map((column, at) => unscoredCell(row.unscored[at], column)),
  );
}

function total(view, row, root, release) {
  const drawn = row.figure !== null && (view.axis ? barOnAxis(row, view.axis) : bar(row, view.out_of));
  if (view.sole) {
    const [{ value, interval, stderr }] = row.cells;
    const spread = (interval || stderr) && h("span.spread", publishedInterval(interval), " ", standardError(stderr));
    return [row.self_reported ? h("span", figure("value", value)) : score(row), drawn, spread];
  }
  // A model's page writes out the overall sum, and no other.
  const hasSum = view.id === "overall" && row.figure !== null;
  return [hasSum ? h("a", { href: `${modelAddress(row.id, root, release)}#sum`, title: "The exact sum" }, score(row)) : score(row), drawn];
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
  if (cell.gap) return h("td.test.gap", "missing");
  return h(
    `td.test.shade-${cell.shade}${cell.best ? ".best" : ""}${test.has_errors ? ".with-errors" : ""}`,
    figure("value", cell.value),
    cell.best && spoken(" (best)"),
    cell.stderr && h("span.stderr", " ± ", figure("stderr", cell.stderr)),
    publishedInterval(cell.interval),
  );
}
