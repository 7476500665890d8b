// Each part's share of a score: a row of bars for each model, a column for each part.

import { h } from "../parts/dom.js";
import { figure, scoreAndRank } from "../parts/figures.js";
import { modelName } from "../parts/names.js";
import { chart } from "./chart.js";
import { nameLabel } from "./labels.js";
import { firstOf, leftOut } from "./notes.js";
import { s, svgFigure } from "./svg.js";
import { shorten } from "./text.js";

const SHOWN = 12;
const NARROWEST_COLUMN = 64;
const ROOM_FOR_SHARE = 96;

export function partsChart({ parts: { parts, rows }, counts, unit }, root) {
  if (!rows.length) return h("p.notice", "No model has every test yet, so there is no score to divide.");
  const shown = rows.slice(0, SHOWN);
  return chart({
    title: "Each part's share of a score",
    draw: (width) => draw(parts, shown, width),
    notes: [firstOf(shown, rows), "Under a part's name is its weight. Each part is rounded on its own.", leftOut({ counts, unit }, "at_least", "early", "held")],
    table: {
      columns: ["Model", "Score", ...parts.map((part) => (unit.name ? part.name : `${part.name}, in points`))],
      rows,
      cells: (row) => [modelName(row.model, root), scoreAndRank(row), ...row.parts.map((part) => h("span.unbroken", inWords(part)))],
    },
  });
}

const inWords = ({ points, share }) => [figure("points", points), share && h("span.quiet", " · ", figure("share", share), "%")];

function draw(parts, rows, width) {
  // On a narrow screen the name goes above its bars, and parts that do not fit go on in a further block.
  const left = width < 760 ? 0 : 270;
  const across = Math.min(parts.length, Math.max(1, Math.floor((width - left) / NARROWEST_COLUMN)));
  const column = (width - left) / across;
  const roomy = column >= ROOM_FOR_SHARE;
  const longest = Math.max(...rows.flatMap((row) => row.parts.map((part) => Number(part.points)))) || 1;
  const [layers, stops] = [[], []];
  let y = 0;

  const heading = ({ name, weight }, x) => [
    s(roomy ? "text.who" : "text", { x, y: y + 12 }, shorten(name, column - 2, roomy ? "600" : "")),
    s("text.tick", { x, y: y + 27 }, roomy ? `weight ${weight}` : weight),
  ];
  const bar = (row, at, x, top) => {
    const { points, share } = row.parts[at];
    const length = ((column - 12) * points) / longest;
    const tell = () => [modelName({ ...row.model, has_page: false }), h("p", `${parts[at].name}: `, inWords(row.parts[at]))];
    stops.push({ x: x + length, y: top + 4, tell });
    const beside = roomy ? { dx: 6 } : { x, dy: 14 };
    return [
      s("rect.amount", { x, y: top, width: length, height: 8 }),
      s("text", { x, y: top + 22 }, svgFigure("points", points), " ", share && s("tspan.tick", beside, svgFigure("share", share), "%")),
    ];
  };

  for (let first = 0; first < parts.length; first += across) {
    const block = parts.slice(first, first + across);
    layers.push(block.map((part, at) => heading(part, left + at * column)));
    y += 36;
    for (const row of rows) {
      const label = nameLabel(row.model, left ? left - 16 : width, row);
      const top = y + 10 + (left ? 0 : label.height + 2);
      layers.push(s(row === rows[0] ? "line.axis" : "line.grid", { x1: 0, x2: width, y1: y, y2: y }), label.draw(0, y + 7));
      layers.push(block.map((_, at) => bar(row, first + at, left + at * column, top)));
      y = Math.max(top + (roomy ? 31 : 45), y + label.height + 14);
    }
    y += 8;
  }
  return { height: y, layers, stops };
}
