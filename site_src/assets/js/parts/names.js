// A model's name. This is the one place that writes it, so the label cannot be left off.

import { h } from "./dom.js";

export const LABEL = "with refusal fallback";

/** The `#` part of a link to a model's row on the board. */
export const rowAnchor = (id) => `model-${id}`;

/** The `?` part of a link to a page as it stood after `release`. With none it is today's. */
export function onDay(release, more = {}) {
  const query = String(new URLSearchParams({ ...more, ...(release && { release }) }));
  return query && `?${query}`;
}

export const modelAddress = (id, root, release) => `${root}models/${encodeURIComponent(id)}/${onDay(release)}`;
// The list of tests is at `tests/index.html`, so that one id gets a prefix.
export const testAddress = (id, root, release) => `${root}tests/${id === "index.html" ? "_" : ""}${encodeURIComponent(id)}/${onDay(release)}`;

/** A browser breaks a line after a hyphen, but not after the slash or underscore of a path such as "lab/model_2". */
function breakable(name) {
  const isPath = /^[\w .:+()/-]+$/.test(name);
  return isPath ? name.split(/(?<=[/_])(?=\w)/).map((piece, at) => [at > 0 && h("wbr"), piece]) : name;
}

export function modelName({ id, name, fallback, has_page: hasPage = true }, root, release) {
  const words = [h("bdi", breakable(name)), fallback && [" ", h("span.label", LABEL)]];
  return hasPage ? h("a.name", { href: modelAddress(id, root, release) }, words) : h("span.name", words);
}
