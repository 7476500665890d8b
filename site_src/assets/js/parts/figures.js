// How figures look. Every digit comes from the engine as text; nothing here does arithmetic.

import { h, spoken } from "./dom.js";

/** A score, rank or value. Digits past the fourth decimal are all there, and set apart for the styles. */
export function figure(kind, printed) {
  const [, lead, tail] = /^(-?\d*\.\d{4})(\d{2,})$/.exec(printed) ?? [null, String(printed)];
  return h("span", { "data-figure": kind }, lead, tail && h("span.tail", h("span", tail)));
}

/** A result's value with its unit. A gap never looks like a 0. */
export function value(printed, unit = "") {
  if (printed === null) return h("span.quiet", "no value");
  return h("span.value", figure("value", printed), unit && h("span.unit", unit));
}

export function standardError(printed) {
  return printed && h("span.stderr", { title: `Standard error ${printed}` }, "± ", figure("stderr", printed));
}

/** "70.13", "at least 61.20", "at most 8.50", "early results" or "held". A figure that has its own unit is given in it. */
export function score({ status, figure: printed, value: inOwnUnit = printed, bound = "at least", instead = "early results" }) {
  if (printed === null) return h("span.quiet", status === "held" ? "held" : instead);
  const atLeast = status === "at_least";
  return h(`span.score.${status}`, atLeast && h("span.qualifier", `${bound} `), figure("score", inOwnUnit));
}

export function scoreAndRank(standing) {
  return [score(standing), standing.rank && h("span.quiet.unbroken", " · rank ", figure("rank", standing.rank))];
}

export function bar({ status, figure: printed }, outOf) {
  const filled = h("span");
  filled.style.width = `calc(100% * ${printed} / ${outOf})`;
  return h(`span.bar.${status}`, { "aria-hidden": "true" }, filled);
}

export function fromTo(from, to) {
  return h("span.from-to", h("span.old", from), h("span.arrow", { "aria-hidden": "true" }, " → "), spoken(" to "), to);
}
