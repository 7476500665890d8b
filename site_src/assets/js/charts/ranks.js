// Ranks across releases: a line for each of today's leading models.

import { h } from "../parts/dom.js";
import { scoreAndRank } from "../parts/figures.js";
import { modelName } from "../parts/names.js";
import { bottomAxis, leftAxis } from "./axes.js";
import { chart } from "./chart.js";
import { nameLabel, stackLabels } from "./labels.js";
import { line, mark } from "./marks.js";
import { counted, leftOut } from "./notes.js";
import { pointScale } from "./scales.js";
import { s } from "./svg.js";
import { shorten } from "./text.js";

// Every rank past this one shares a row, so that one steep climb does not flatten the other lines.
const DEEPEST = 15;
const ROW = 34;

export function ranksChart({ ranks: { releases, earlier, lines }, counts, unit }, root) {
  if (!lines.length) return h("p.notice", "No model has a rank yet.");
  const calibrations = releases.filter((release) => release.calibration).map((release) => release.id);
  return chart({
    title: "Ranks across releases",
    draw: (width) => draw(releases, lines, width),
    notes: [
      lines.length < counts.ranked && `These are the first ${lines.length} of ${counted(counts.ranked, "ranked model")}.`,
      earlier > 0 && `The chart leaves out ${counted(earlier, "earlier release")}.`,
      calibrations.length > 0 && `The methodology changed at the dashed line: ${calibrations.join(", ")}.`,
      leftOut({ counts, unit }, "at_least", "early", "held"),
    ],
    table: {
      columns: ["Model", ...releases.map(({ id }) => h("span.unbroken", id))],
      rows: lines,
      cells: ({ model, standings }) => [
        modelName(model, root),
        ...standings.map((standing) => (standing ? scoreAndRank(standing) : h("span.quiet", "not on the board"))),
      ],
    },
  });
}

function draw(releases, lines, width) {
  const room = width < 520 ? 128 : 230;
  const rowOf = (rank) => Math.min(rank, DEEPEST + 1) - 1;
  const depth = Math.max(...lines.flatMap(({ standings }) => standings.map((standing) => rowOf(standing?.rank ?? 1))));
  const [left, right] = [depth < DEEPEST ? 24 : 40, releases.length > 1 ? width - room - 16 : 64];
  const x = pointScale(releases.map(({ id }) => shorten(id, 120)), [left + 12, right]);
  const rankWords = (_, row) => (row < DEEPEST ? String(row + 1) : "lower");
  const y = pointScale(Array.from({ length: depth + 1 }, rankWords), [34, 34 + depth * ROW]);
  const placed = (standing, at) => (standing?.rank ? { x: x(at), y: y(rowOf(standing.rank)), standing, release: releases[at] } : null);
  const series = lines.map(({ model, standings }) => {
    const points = standings.map(placed);
    return { model, points, y: points.at(-1).y, label: nameLabel(model, room) };
  });
  const tops = stackLabels(series);
  const floor = Math.max(y(depth) + ROW / 2, tops.at(-1) + series.at(-1).label.height);

  const radius = (right - left) / releases.length < 20 ? 2.5 : 4;
  const stops = [];
  const drawSeries = ({ model, points, label, y: end }, at) => {
    const ranked = points.filter(Boolean);
    const element = s(
      at ? "g.series" : "g.series.first",
      {},
      line(points),
      ranked.map((point) => mark("ranked", point.x, point.y, radius)),
      s("line.leader", { x1: right + 6, y1: end, x2: right + 13, y2: tops[at] + 7 }),
      label.draw(right + 16, tops[at]),
    );
    const tell = ({ standing, release }) => [modelName({ ...model, has_page: false }), h("p", scoreAndRank(standing)), h("p.quiet", `Release ${release.id}`)];
    stops.push(...ranked.map((point) => ({ ...point, element, tell: () => tell(point) })));
    return element;
  };
  return {
    height: floor + 28,
    layers: [
      s("text.tick", { x: 0, y: 12 }, "Rank"),
      leftAxis(y, left, right),
      bottomAxis(x, floor, width),
      releases.map(({ calibration }, at) => calibration && s("line.calibration", { x1: x(at), x2: x(at), y1: 20, y2: floor })),
      series.map(drawSeries).reverse(),
    ],
    stops,
  };
}
