// An agent's badge, and the snippets that put it on another site.

import { copyable } from "../parts/copyable.js";
import { h, inert } from "../parts/dom.js";

/** `site` is the board's public address, if it has one. */
export function badgeToEmbed({ name, state, mark, page }, root, site) {
  const { origin, pathname } = new URL(page, site ? site.replace(/\/*$/, "/") : root);
  // Some readers of Markdown end a link at any bracket.
  const home = origin + pathname.replace(/[[\]]/g, encodeURIComponent);
  // A snippet is copied once and the badge changes, so its words hold no figure and no ✓.
  const alt = `Fitness of ${inert(name)}${state === "simulated" ? ` (${mark})` : ""}`.replace(/\s+/g, " ");
  const image = `${home}badge.svg`;
  const markdown = `[![${alt.replace(/[\\`*_[\]<>&|~$]/g, "\\$&")}](<${image}>)](<${home}>)`;
  const html = `<a href="${quoted(home)}"><img src="${quoted(image)}" alt="${quoted(alt)}"></a>`;
  return h("div.embed", h("img", { src: `${root}${page}badge.svg`, alt }), copyable("Markdown", markdown), copyable("HTML", html));
}

const quoted = (text) => text.replace(/[&<>"]/g, (sign) => `&#${sign.codePointAt(0)};`);
