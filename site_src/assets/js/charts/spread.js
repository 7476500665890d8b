// Each component's spread: a strip for each, with a dot at the points that it gives each ranked agent.

import { COMPONENTS } from "../fitness/components.js";
import { agentName } from "../parts/agents.js";
import { h } from "../parts/dom.js";
import { figure } from "../parts/figures.js";
import { bottomAxis } from "./axes.js";
import { chart } from "./chart.js";
import { mark } from "./marks.js";
import { counted } from "./notes.js";
import { linearScale } from "./scales.js";
import { s, svgFigure } from "./svg.js";

const STRIP = 84;

export function spreadChart({ rows: all, spread }, listName) {
  const rows = all.filter((row) => row.rank);
  const others = all.length - rows.length;
  return chart({
    title: `Each component's spread, ${listName}`,
    key: h("p.legend", finding(spread)),
    draw: (width) => draw(spread, rows, width),
    notes: [
      "Each dot is an agent. The wider a band, the more that component decides the order, whatever its weight.",
      others > 0 && `Left out: ${counted(others, "agent")} with a gap.`,
    ],
    table: {
      columns: ["In points", "Lowest", "Highest", "Spread"],
      rows: spread,
      cells: (each) => [COMPONENTS[each.component], ...[each.lowest, each.highest, each.spread].map((points) => figure("points", points))],
    },
  });
}

function finding(spread) {
  const widest = spread.filter((each) => each.widest);
  if (!widest.length) return "No component tells these agents apart.";
  const names = new Intl.ListFormat("en").format(widest.map((each) => COMPONENTS[each.component].toLowerCase()));
  return h("span", "These agents differ most in ", h("b", names), ", by ", figure("points", widest[0].spread), " points.");
}

function draw(spread, rows, width) {
  const x = linearScale([0, ...spread.map((each) => each.weight)], [6, width - 8]);
  const floor = spread.length * STRIP;
  const stops = [];
  const strip = (each, at) => {
    const [name, y] = [COMPONENTS[each.component], at * STRIP + 48];
    const dot = (points, index) => ({
      x: x(points),
      y,
      tell: () => [agentName(rows[index]), h("p", `${name}: `, figure("points", points), " points")],
    });
    const dots = each.points.map(dot).sort((a, b) => a.x - b.x);
    stops.push(...dots);
    return [
      s("text", { x: 0, y: y - 22 }, s("tspan.who", {}, name), s("tspan.told", {}, ` of ${each.weight}`)),
      s(each.widest ? "text.who" : "text.told", { x: width - 8, y: y - 22, "text-anchor": "end" }, "spread ", svgFigure("points", each.spread)),
      s("line.grid", { x1: x(0), x2: x(each.weight), y1: y, y2: y }),
      s("rect.band", { x: x(each.lowest), y: y - 11, width: x(each.highest) - x(each.lowest), height: 22 }),
      dots.map((point) => mark("ranked", point.x, y, 4.5)),
    ];
  };
  const caption = s("text.tick", { x: width - 8, y: floor + 38, "text-anchor": "end" }, "Points of the composite");
  return { height: floor + 44, layers: [spread.map(strip), bottomAxis(x, floor, width), caption], stops };
}
