// The reader's place on the board. A browser restores its own before any row is drawn, and so loses it.

import { rowAnchor } from "./names.js";

/** Notes the place in the history whenever the reader may leave. Returns the one that they left before, if any. */
export function keepPlace(panel) {
  // Reading a position lays the page out, which a reader who never scrolled need not wait for as they leave.
  let scrolled = false;
  addEventListener("scroll", () => (scrolled = true), { once: true });
  const note = () => {
    if (!scrolled) return;
    const row = [...panel.querySelectorAll("[data-model]")].find((each) => each.getBoundingClientRect().bottom > 0);
    const place = row && scrollY > 0 && { model: row.dataset.model, top: row.getBoundingClientRect().top };
    history.replaceState({ place }, "");
  };
  addEventListener("click", (event) => !event.defaultPrevented && event.target.closest("a[href]") && note());
  addEventListener("pagehide", note);
  return history.state?.place || null;
}

/** By the row, and not by pixels from the top: the rows above it have only a guessed height until they are seen. */
export function returnTo({ model, top }) {
  const row = document.getElementById(rowAnchor(model));
  if (!row) return;
  const align = () => scrollBy(0, row.getBoundingClientRect().top - top);
  align();
  requestAnimationFrame(() => requestAnimationFrame(align));
}
