// A test's values as a table, each drawn as a dot with its published error on either side.

import { h } from "../parts/dom.js";
import { figure, value } from "../parts/figures.js";
import { drawLazily } from "../parts/lazy.js";
import { interval, settingOf } from "../parts/result.js";
import { linearScale } from "./scales.js";

const error = (row) => interval(row.interval) ?? (row.stderr && h("span.stderr", "± ", figure("stderr", row.stderr)));

export const withError = (row, unit) => [value(row.value, unit), row.ends && [" ", error(row)]];

/** Here `setting` also says how the run was served, which an evaluator's statement does not replace. */
const howRun = (row) => [settingOf(row), row.stated && row.setting && `, ${row.setting}`];

/** Whether two rows' published errors overlap. The engine has numbered their exact ends in order. */
export const overlap = ({ reach: a }, { reach: b }) => Boolean(a && b) && a.from <= b.to && b.from <= a.to;

/** `name(model)` draws a name with its link. */
export function valuesTable({ rows, unit, lowest_best: lowestBest }, name) {
  const hasErrors = rows.some((row) => row.reach);
  const x = linearScale(rows.flatMap((row) => [row.value, ...(row.ends ?? [])]), [0, 100], 17);
  const at = (element, from, to = from) => {
    Object.assign(element.style, { left: `${from}%`, width: `${to - from}%` });
    return element;
  };
  const strip = (...marks) => h("div.strip", { "aria-hidden": "true" }, marks);
  const draw = (row) =>
    h(
      "tr",
      { "data-entry": row.model.id },
      h("th", { scope: "row" }, name(row.model), (row.stated || row.setting) && [" ", h("small", howRun(row))], uncertain(row, rows, name)),
      h("td.number", value(row.value, unit)),
      hasErrors && h("td.number.error", row.interval ? figure("interval", row.interval) : row.stderr ? ["± ", figure("stderr", row.stderr)] : "none"),
      h("td.drawn", strip(x.ticks.map((tick) => at(h("span.rule"), tick.at)), row.ends && at(h("span.whisker"), ...row.ends.map(x)), at(h("span.point"), x(row.value)))),
    );
  const head = h(
    "tr",
    h("th", { scope: "col" }, "Model"),
    h("th.number", { scope: "col" }, "Value"),
    hasErrors && h("th.number", { scope: "col" }, "Error"),
    h("td.drawn", strip(x.ticks.map((tick) => at(h("span.graduation", h("span", tick.words)), tick.at)))),
  );
  const body = h("tbody");
  const more = drawLazily(body, rows, draw);
  return [h("table.values", h("caption.spoken", `Values, ${lowestBest ? "lowest" : "highest"} first`), h("thead", head), body), more];
}

/** The list is made on request, since in a crowd each error overlaps thousands. */
function uncertain(row, rows, name) {
  const { reach } = row;
  if (!reach?.overlaps) return null;
  const details = h("details.uncertain", h("summary", "Order uncertain ", h("span.count", h("span.spoken", "against "), reach.overlaps.toLocaleString("en"))));
  const list = () => {
    const names = h("ul.names");
    const others = rows.filter((other) => other !== row && overlap(row, other));
    const more = drawLazily(names, others, (other) => h("li", name(other.model)));
    details.append(h("div", h("p", "Its error overlaps that of:"), names, more));
  };
  details.addEventListener("toggle", list, { once: true });
  return details;
}
