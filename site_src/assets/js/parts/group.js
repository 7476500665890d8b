// A list that folds away under its title and its count.

import { h } from "./dom.js";
import { drawLazily } from "./lazy.js";

const OPEN_UP_TO = 8;

export function group(title, items, draw, open = items.length <= OPEN_UP_TO) {
  if (items.length === 0) return null;
  const list = h("ul.lines");
  const summary = h("summary", title, " ", h("span.count", items.length.toLocaleString("en")));
  return h("details.group", { open: open && "" }, summary, list, drawLazily(list, items, draw));
}
