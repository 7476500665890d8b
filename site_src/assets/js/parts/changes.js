// One change to a result, and one ruling, as the changelog and a model's history tell them.

import { h, sentence } from "./dom.js";
import { figure, fromTo, value } from "./figures.js";

export const resultName = ({ test, details }) => [test, details && h("span.quiet", ` (${details})`)];

export function changedValue({ change, held, old, new: now, unit }) {
  if (held) return h("span.quiet", "hidden while held");
  if (change === "withdrawn") return [h("span.quiet", "was "), value(old, unit)];
  return change === "revised" && old !== now ? fromTo(value(old, unit), value(now, unit)) : value(now, unit);
}

export function changeNotes({ by, reason, set_aside: setAside, differences, cells }) {
  const others = [...differences.filter(([name]) => name !== "Value"), ...cells.map(([column, ...texts]) => [`${column} (not scored)`, ...texts])];
  const number = (printed) => (printed === null ? "not given" : figure("value", printed));
  return [
    (by || reason) && h("p.why", by && h("b", `${by}. `), reason),
    setAside && h("p.why", sentence(`set aside: ${setAside}`)),
    others.length > 0 &&
      h("ul.differences", others.map(([name, old, now]) => h("li", name, " ", fromTo(number(old), number(now))))),
  ];
}

export function rulingInWords({ reason, ruled_by: ruledBy, date }) {
  return h("p.why", reason, " ", h("span.quiet", `Ruled by ${ruledBy}, ${date}.`));
}
