// A chart's tooltip. It follows the pointer, a touch or the arrow keys, and a screen reader hears it.

import { fill, h } from "../parts/dom.js";

const REACH = 32;

/**
 * Returns `follow(stops)`, to call after each drawing. A stop is `{x, y, tell(), element}`, and its
 * element, if it has one, has the class `active` while it is told.
 */
export function readout(plot) {
  const [ring, tip] = [h("div.ring", { hidden: "" }), h("div.tip", { role: "status" })];
  plot.append(ring, tip);
  let [stops, current] = [[], -1];

  const tell = (at) => {
    if (at === current) return;
    stops[current]?.element?.classList.remove("active");
    current = at;
    const stop = stops[at];
    fill(tip, stop?.tell());
    ring.hidden = !stop;
    if (!stop) return;
    stop.element?.classList.add("active");
    const left = Math.max(0, Math.min(stop.x - tip.offsetWidth / 2, plot.clientWidth - tip.offsetWidth));
    const above = stop.y - tip.offsetHeight - 14;
    ring.style.translate = `${stop.x}px ${stop.y}px`;
    tip.style.translate = `${left}px ${above < 0 ? stop.y + 14 : above}px`;
  };

  const point = (event) => {
    const { left, top } = plot.getBoundingClientRect();
    const distances = stops.map(({ x, y }) => Math.hypot(left + x - event.clientX, top + y - event.clientY));
    tell(distances.indexOf(distances.reduce((a, b) => Math.min(a, b), REACH)));
  };
  plot.addEventListener("pointermove", point);
  plot.addEventListener("pointerdown", point);
  // A finger leaves as soon as it lifts, which is when its owner starts to read.
  plot.addEventListener("pointerleave", (event) => event.pointerType === "touch" || tell(-1));
  plot.addEventListener("blur", () => tell(-1));
  plot.addEventListener("keydown", (event) => {
    const last = stops.length - 1;
    const [next, previous] = [Math.min(current + 1, last), Math.max(current - 1, 0)];
    const to = { ArrowRight: next, ArrowDown: next, ArrowLeft: previous, ArrowUp: previous, Home: 0, End: last, Escape: -1 }[event.key];
    if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    tell(to);
    ring.scrollIntoView({ block: "nearest" });
  });

  return (drawn) => {
    tell(-1);
    stops = drawn;
  };
}
