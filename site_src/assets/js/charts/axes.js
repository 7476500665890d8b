// Axes, drawn from a scale's ticks.

import { s } from "./svg.js";
import { textWidth } from "./text.js";

/** The room that a left axis needs for its words. */
export const leftMargin = (scale, least) => Math.max(least, ...scale.ticks.map(({ words }) => Math.ceil(textWidth(words)) + 8));

/** A rule across the chart for each tick, with its words at the left edge. */
export function leftAxis(scale, from, to) {
  const tick = ({ at, words }) => [
    s("line.grid", { x1: from, x2: to, y1: at, y2: at }),
    s("text.tick", { x: from - 6, y: at + 4, "text-anchor": "end" }, words),
  ];
  return s("g", {}, scale.ticks.map(tick));
}

/** Words stay inside `width`. Where they would collide, the later tick keeps its own. */
export function bottomAxis(scale, y, width) {
  let free = Infinity;
  const tick = ({ at, words }) => {
    const wide = textWidth(words);
    const x = Math.max(0, Math.min(at - wide / 2, width - wide));
    const fits = x + wide + 8 <= free;
    if (fits) free = x;
    return [s("line.axis", { x1: at, x2: at, y1: y, y2: y + (fits ? 6 : 3) }), fits && s("text.tick", { x, y: y + 20 }, words)];
  };
  const [x1, x2] = scale.range;
  return s("g", {}, s("line.axis", { x1, x2, y1: y, y2: y }), scale.ticks.toReversed().map(tick).reverse());
}
