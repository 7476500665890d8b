// Making SVG. As in the rest of the page, strings become text nodes and never markup.

import { fill, withAttributes } from "../parts/dom.js";

/** `s("line.rule", {x1, …}, ...children)` */
export function s(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  element.classList.add(...classes);
  return fill(withAttributes(element, attributes), children);
}

export const svgFigure = (kind, printed) => s("tspan", { "data-figure": kind }, String(printed));
