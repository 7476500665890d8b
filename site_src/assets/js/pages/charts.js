// The charts: one answer from the engine, drawn five ways.

import { datesChart } from "../charts/dates.js";
import { gapsChart } from "../charts/gaps.js";
import { partsChart } from "../charts/parts.js";
import { priceChart } from "../charts/price.js";
import { ranksChart } from "../charts/ranks.js";
import { fill } from "../parts/dom.js";

const CHARTS = { price: priceChart, dates: datesChart, parts: partsChart, ranks: ranksChart, gaps: gapsChart };

export function open(show, { root }) {
  show([{ kind: "charts" }], (answer) => {
    for (const [id, draw] of Object.entries(CHARTS)) {
      // The page leaves out a chart that has nothing to draw.
      const slot = document.querySelector(`#${id} [data-answer]`);
      if (slot) fill(slot, draw(answer, root));
    }
    // Charts take their height in the next frame, and only then is a linked one where it will stay.
    requestAnimationFrame(() => setTimeout(() => document.querySelector(":target")?.scrollIntoView()));
  });
}
