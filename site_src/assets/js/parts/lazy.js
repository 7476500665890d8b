// Long lists are drawn a screenful ahead of the reader, so ten thousand rows cost no more than a hundred.

import { h } from "./dom.js";

const BATCH = 100;
// A list that grows by itself needs only a screenful or two, and is redrawn on each sort and keystroke.
const SCROLL_BATCH = 30;

/** Call `action` whenever `element` comes near the screen. Returns the observer. */
export function whenNear(element, action) {
  const near = (entries) => entries.some((entry) => entry.isIntersecting) && action();
  const observer = new IntersectionObserver(near, { rootMargin: "800px" });
  observer.observe(element);
  return observer;
}

// A browser searches and prints only what is drawn, so every list is finished just before it does either.
const drawEverything = () => document.querySelectorAll("button.more:not([hidden])").forEach((button) => button.click());
const startsFind = ({ key = "", ctrlKey, metaKey }) => key === "F3" || ((ctrlKey || metaKey) && /^[fg]$/i.test(key));
addEventListener("beforeprint", drawEverything);
addEventListener("keydown", (event) => startsFind(event) && drawEverything());

/**
 * Fill `list` with `draw(item)` for the first items. Returns a button to put after the list, or null if
 * all are drawn. With `onScroll`, the button presses itself as the reader nears it. `reach` is the
 * index of an item that must be drawn at once.
 */
export function drawLazily(list, items, draw, { onScroll = false, reach = -1 } = {}) {
  const button = h("button.more", { type: "button" });
  let drawn = 0;
  const drawUpTo = (count) => {
    const batch = document.createDocumentFragment();
    for (const item of items.slice(drawn, count)) batch.append(draw(item));
    list.append(batch);
    drawn = count;
    button.textContent = `Show the other ${(items.length - drawn).toLocaleString("en")}`;
    button.hidden = drawn >= items.length;
  };
  drawUpTo(reach + 1 + (onScroll ? SCROLL_BATCH : BATCH));
  if (button.hidden) return null;
  button.addEventListener("click", () => drawUpTo(items.length));
  if (onScroll) {
    const observer = whenNear(button, () => {
      drawUpTo(drawn + SCROLL_BATCH);
      // Observing afresh reports again, in case the button is still near.
      observer.unobserve(button);
      observer.observe(button);
    });
  }
  return button;
}
