// "Check at the source". Until it is pressed, no host is asked, and the check's own code is not loaded.

import { fill, h } from "./dom.js";

/** @typedef {{address: string, sha256: string | null}} CitedFile */
/** @typedef {{line: number | null, label: string | null, numbers: string[]}} Sought */

/**
 * @param {CitedFile | null} file None unless the value cites a commit.
 * @param {Sought} sought
 */
export function sourceCheck(file, sought) {
  if (!file) return null;
  const { host } = new URL(file.address);
  const button = h("button", { type: "button", title: `Fetches the file from ${host}` }, "Check at the source");
  const told = h("div", { role: "status" });
  button.addEventListener("click", async () => {
    if (button.ariaDisabled) return;
    button.ariaDisabled = "true"; // `disabled` would drop the keyboard's focus.
    fill(told, h("p.quiet", `Asking ${host}…`));
    try {
      const { verdict } = await import("../source/verdict.js");
      fill(told, await verdict(file, sought));
    } catch {
      fill(told, h("p", { "data-outcome": "unchecked" }, "The check could not run. Reload the page, and try again."));
    }
    button.ariaDisabled = null;
  });
  return h("div.source-check", button, told);
}
