// The line of HTML that puts the view on screen in another page.

import { addressOf } from "./address.js";
import { copyable } from "./copyable.js";
import { fill, h } from "./dom.js";

/**
 * Returns `update(state)`.
 * @param {HTMLDetailsElement} details
 * @param {string} root
 */
export function driveEmbedding(details, root) {
  const { title, url = root } = details.dataset;
  let src = "";

  // The browser writes the element out, so nothing in a title or a search can end an attribute.
  const line = () => h("iframe", { src, title, width: "100%", height: 400, loading: "lazy" }).outerHTML;
  const draw = () => fill(details.lastElementChild, details.open && copyable("HTML", line()));

  details.addEventListener("toggle", draw);
  document.querySelector("a[href='#embed']")?.addEventListener("click", () => (details.open = true));
  /** @param {Record<string, string>} state */
  return function update(state) {
    src = addressOf({ ...state, pick: "" }, `${url}embed/`);
    draw();
  };
}
