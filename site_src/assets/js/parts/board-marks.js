// What a board's row may hold beside its figure: a bar on the view's own axis, an interval, and unscored cells.

import { h, outsideLink, spoken } from "./dom.js";
import { figure } from "./figures.js";

/**
 * @typedef {{dots: boolean, ends: [string, string]}} Axis
 * @typedef {{at: string, interval: [string, string] | null}} Bar In hundredths of the axis.
 */

/**
 * @param {{status: string, bar: Bar}} row
 * @param {Axis} axis
 */
export function barOnAxis({ status, bar: { at, interval } }, { dots }) {
  const mark = h("span");
  mark.style[dots ? "left" : "width"] = `${at}%`;
  const whisker = interval && h("i.whisker");
  if (interval) Object.assign(whisker.style, { left: `${interval[0]}%`, right: `calc(100% - ${interval[1]}%)` });
  return h(dots ? "span.dot-line" : `span.bar.${status}`, { "aria-hidden": "true" }, mark, whisker);
}

/** @param {{axis: Axis, lowest_best: boolean}} view */
export function axisInWords({ axis: { dots, ends: [from, to] }, lowest_best: lowestBest }) {
  if (dots) return `Dots lie on a line from ${from} to ${to}: further ${lowestBest ? "left" : "right"} is better.`;
  return `Bars run from ${from} to ${to}: ${lowestBest ? "shorter" : "longer"} is better.`;
}

/** @param {string | undefined} printed */
export const publishedInterval = (printed) => printed && h("span.interval", spoken(" Interval: "), h("span", { "data-figure": "interval" }, printed));

/** @param {[number, number]} ranks The first and last of those whose intervals meet the row's. */
export const orderUncertain = ([first, last]) => h("span.uncertain", "order uncertain", first < last && ` among ranks ${first}–${last}`);

/** @param {{name: string, url: string}} model */
export function ownPage({ name, url }) {
  const link = outsideLink(url, "↗\ufe0e");
  return link instanceof HTMLElement && Object.assign(link, { className: "own-page", title: "The model's own page", ariaLabel: `Own page of ${name}` });
}

/**
 * @param {{text: string, link: boolean} | null} cell
 * @param {{numeric: boolean, wide: boolean}} column
 */
export function unscoredCell(cell, column) {
  const content = cell && (cell.link ? outsideLink(cell.text, cell.text.replace(/^https?:\/\//i, "")) : h("bdi", column.numeric ? figure("unscored", cell.text) : cell.text));
  return h(`td.${unscoredKind(column)}`, content);
}

/** @param {{numeric: boolean, wide: boolean}} column */
export const unscoredKind = ({ numeric, wide }) => `unscored${numeric ? "" : ".words"}${wide ? ".double" : ""}`;
