// Score by the model's release date: a scatter plot.

import { h } from "../parts/dom.js";
import { scoreAndRank } from "../parts/figures.js";
import { modelName } from "../parts/names.js";
import { bottomAxis, leftAxis, leftMargin } from "./axes.js";
import { chart } from "./chart.js";
import { nameLabel, placeLabels } from "./labels.js";
import { key, mark } from "./marks.js";
import { axisName, boundKey, counted, leftOut } from "./notes.js";
import { dateScale, linearScale } from "./scales.js";
import { s } from "./svg.js";

const NAMED = 30;
const CROWD = 150;

export function datesChart({ dates: rows, counts, unit }, root) {
  if (!rows.length) return h("p.notice", counts.ranked + counts.at_least ? "No model has both a figure and a release date yet." : "No model has enough results for a figure yet.");
  const undated = counts.ranked + counts.at_least - rows.length;
  const has = (status) => rows.some((row) => row.status === status);
  return chart({
    title: "Score by release date",
    key: key({ ranked: has("ranked") && "Score", at_least: has("at_least") && boundKey(unit) }),
    draw: (width) => draw(rows, unit, width, root),
    notes: [rows.length > 1 && "Models are named where there is room. Point at any mark, or use the arrow keys.", undated > 0 && `Left out, with no release date: ${counted(undated, "model")}.`, leftOut({ counts, unit }, "early", "held")],
    table: {
      columns: ["Model", "Released", unit.name ?? "Out of 100"],
      rows,
      cells: (row) => [modelName(row.model, root), h("span.unbroken", row.released), scoreAndRank(row)],
    },
  });
}

function draw(rows, unit, width, root) {
  const narrow = width < 520;
  const height = rows.length < 4 ? 260 : narrow ? 440 : 520;
  const floor = height - 28;
  const heights = [floor - 14, 34];
  const y = linearScale(rows.map((row) => row.value), unit.lowest_best ? heights.toReversed() : heights);
  const left = leftMargin(y, 32);
  const x = dateScale(rows.map((row) => row.released), [left, width - 8]);
  const points = rows.map((row) => ({ row, x: x(row.released), y: y(row.value) }));
  const wanted = points.slice(0, NAMED).map((point) => ({ ...point, label: nameLabel(point.row.model, narrow ? 130 : 270, point.row) }));
  const radius = rows.length > CROWD ? (narrow ? 2 : 3) : 4.5;
  const tell = (row) => [modelName({ ...row.model, has_page: false }, root), h("p", scoreAndRank(row)), h("p.quiet", `Released ${row.released}`)];
  return {
    height,
    layers: [
      s("text.tick", { x: 0, y: 12 }, axisName(unit)),
      leftAxis(y, left, width),
      bottomAxis(x, floor, width),
      points.map((point) => mark(point.row.status, point.x, point.y, radius)),
      placeLabels(wanted, points, { left, right: width, top: 16, bottom: floor }),
    ],
    stops: points.map((point) => ({ ...point, tell: () => tell(point.row) })).sort((a, b) => a.x - b.x),
  };
}
