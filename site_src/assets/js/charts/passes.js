// An agent's pass^k curve: how its chance falls as more trials must all pass.

import { share } from "../fitness/components.js";
import { agentName } from "../parts/agents.js";
import { h } from "../parts/dom.js";
import { bottomAxis, leftAxis } from "./axes.js";
import { chart } from "./chart.js";
import { line, mark } from "./marks.js";
import { linearScale, pointScale } from "./scales.js";
import { s, svgFigure } from "./svg.js";

const ROOM_FOR_FIGURE = 44;

export function passesChart(curve, standing) {
  const rows = curve.map((figure, at) => ({ name: `pass^${at + 1}`, figure, at_least: standing.components.success.at_least }));
  return chart({
    title: "The pass^k curve",
    draw: (width) => draw(rows, standing, width),
    notes: ["Success is pass^1, and reliability is pass^3.", rows[0].at_least && "Each is at least this much: a task with too few trials counts 0."],
    table: { columns: ["Trials that must all pass", "Chance"], rows, cells: (row) => [row.name, share(row)] },
  });
}

function draw(rows, standing, width) {
  const [height, left, floor] = [260, 32, 232];
  const x = pointScale(rows.map((row) => row.name), [left + 24, width - 24]);
  const y = linearScale([0, 1], [floor, 24], 40);
  const points = rows.map((row, at) => ({ row, x: x(at), y: y(row.figure) }));
  const told = (point) => s("text.direct.who", { x: point.x, y: point.y - 11, "text-anchor": "middle" }, svgFigure("value", point.row.figure));
  return {
    height,
    layers: [
      leftAxis(y, left, width),
      bottomAxis(x, floor, width),
      s("g.curve", {}, line(points)),
      points.map((point) => mark(point.row.at_least ? "at_least" : "ranked", point.x, point.y, 4.5)),
      x(1) - x(0) >= ROOM_FOR_FIGURE && points.map(told),
    ],
    stops: points.map((point) => ({ ...point, tell: () => [agentName(standing), h("p", `${point.row.name}: `, share(point.row))] })),
  };
}
