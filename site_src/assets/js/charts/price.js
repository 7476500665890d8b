// Score against the provider's price.

import { h } from "../parts/dom.js";
import { score } from "../parts/figures.js";
import { modelName } from "../parts/names.js";
import { bargainsChart, dollars } from "./bargains.js";
import { axisName, bounded, counted, leftOut } from "./notes.js";

export function priceChart({ price: { rows, unknown }, counts, unit }, root) {
  const unpriced = unknown > 0 && `Left out for an unknown price: ${counted(unknown, "model")}.`;
  if (!rows.length) return h("p.notice", "No model has both a figure and a known price yet. ", unpriced);
  const hasAtLeast = rows.some((row) => row.status === "at_least");
  return bargainsChart(
    {
      title: "Score against price",
      rows,
      up: { name: "Figure", axis: axisName(unit), of: (row) => row.value, tell: score, lowestBest: unit.lowest_best },
      across: { name: "Price", axis: "US$ a million tokens" },
      more: [["Input", (row) => dollars(row.input)], ["Output", (row) => dollars(row.output)]],
      notes: [
        hasAtLeast && `An ${bounded(unit)} model is never on the line, but it can already beat a model that would be.`,
        unpriced,
        leftOut({ counts, unit }, "early", "held"),
      ],
    },
    (model) => modelName(model, root),
  );
}
