// Text to take away, with a button that copies it.

import { h } from "./dom.js";

export function copyable(name, text) {
  const [words, outcome] = [h("pre", h("code", text)), h("span.quiet", { role: "status" })];
  const button = h("button", { type: "button" }, `Copy ${name}`);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text);
      outcome.textContent = "Copied.";
    } catch {
      // Plain HTTP has no clipboard, and a reader may refuse it.
      getSelection().selectAllChildren(words);
      outcome.textContent = "Selected. Copy it with your keyboard or menu.";
    }
  });
  return h("div.copyable", words, h("p", button, " ", outcome));
}
