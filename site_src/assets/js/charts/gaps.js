// Which model lacks which test: a grid with a row for each model that has a gap.

import { h, sentence } from "../parts/dom.js";
import { modelName } from "../parts/names.js";
import { chart } from "./chart.js";
import { nameLabel } from "./labels.js";
import { key, mark } from "./marks.js";
import { firstOf, leftOut } from "./notes.js";
import { s } from "./svg.js";
import { shorten, textWidth } from "./text.js";

const SHOWN = 30;
const STEP = 19;

export function gapsChart({ gaps: { tests, rows }, counts, unit }, root) {
  if (!rows.length) return h("p.notice", "There is no gap to show. ", leftOut({ counts, unit }, "ranked", "held"));
  const shown = rows.slice(0, SHOWN);
  const anySetAside = shown.some((row) => row.gaps.some((gap) => gap?.set_aside));
  return chart({
    title: "Who lacks which test",
    key: key({ untested: "No result is recorded", set_aside: anySetAside && "Listed, but set aside", counted: "A result counts" }),
    draw: (width) => draw(tests, shown, width),
    notes: ["Beside each test is the number of models that lack it.", firstOf(shown, rows), leftOut({ counts, unit }, "ranked", "held")],
    table: {
      columns: ["Model", ...tests.map((test) => test.name)],
      rows,
      cells: (row) => [modelName(row.model, root), ...row.gaps.map((gap) => (gap ? inWords(gap) : h("span.quiet", inWords(gap))))],
    },
  });
}

const inWords = (gap) => (gap ? sentence(gap.why) : "Counts.");
const kindOf = (gap) => (!gap ? "counted" : gap.set_aside ? "set_aside" : "untested");

function draw(tests, rows, width) {
  const left = width < 520 ? 178 : 290;
  const column = (width - left) / tests.length;
  const x = (at) => left + (at + 0.5) * column;
  let y = tests.length * STEP + 8;

  // The headings step down from the last column to the first, so that each can be long and none is turned on its side.
  const headings = tests.map(({ name, lacking }, at) => {
    const [top, count] = [(tests.length - 1 - at) * STEP, ` · ${lacking.toLocaleString("en")}`];
    const words = [s("tspan.who", {}, shorten(name, x(at) - 10 - textWidth(count), "600")), s("tspan.tick", {}, count)];
    return [s("text", { x: x(at) - 7, y: top + 12, "text-anchor": "end" }, words), s("path.leader", { d: `M${x(at) - 4},${top + 8}h4V${y}` })];
  });

  const stops = [];
  const drawRow = ({ model, gaps }, index) => {
    const label = nameLabel(model, left - 6);
    const [top, middle] = [y, y + 6 + label.height / 2];
    y += label.height + 12;
    const tell = (at) => [modelName({ ...model, has_page: false }), h("p", tests[at].name), h("p.quiet", inWords(gaps[at]))];
    stops.push(...gaps.flatMap((gap, at) => (gap ? [{ x: x(at), y: middle, tell: () => tell(at) }] : [])));
    return [
      s(index ? "line.grid" : "line.axis", { x1: 0, x2: width, y1: top, y2: top }),
      label.draw(0, top + 6),
      gaps.map((gap, at) => mark(kindOf(gap), x(at), middle, Math.min(5, column / 3))),
    ];
  };
  const layers = [headings, rows.map(drawRow)];
  return { height: y, layers, stops };
}
