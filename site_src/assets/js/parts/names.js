// A model's name. This is the one place that writes it, so the label cannot be left off.

import { h } from "./dom.js";

export const LABEL = "with refusal fallback";

/** The `#` part of a link to a model's row on the board. */
export const rowAnchor = (id) => `model-${id}`;

export function modelName({ id, name, fallback, has_page: hasPage = true }, root) {
  const words = [h("bdi", name), fallback && [" ", h("span.label", LABEL)]];
  return hasPage ? h("a.name", { href: `${root}models/${encodeURIComponent(id)}/` }, words) : h("span.name", words);
}
