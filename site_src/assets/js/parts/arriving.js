// Where a page of sections opens: at the part that its address names or, after Back, where the reader left it.
// A browser goes there before any answer is drawn, and the place then moves as the parts above it grow.

/**
 * A part that was on the screen: how far down, and which of its folds were open.
 * @typedef {{id: string, top: number, folds: boolean[]}} Seen
 */

const PARTS = "main :is(section, article)[id]";
const FOLDS = "details, button.more";

/** Holds the page at that place, however it grows, until the reader moves. */
export function holdPlace() {
  /** @type {Seen[] | null} */
  let left = null;
  let holding = false;
  let aligned = { y: 0, height: 0 };

  const align = () => {
    if (!holding) return;
    if (left) returnTo(left);
    else linkedPart()?.scrollIntoView();
    aligned = { y: scrollY, height: document.body.offsetHeight };
  };
  const arrive = () => {
    left = history.state?.seen ?? null;
    holding = true;
    align();
  };
  const letGo = () => {
    holding = false;
  };
  const note = () => history.replaceState({ seen: holding ? left : onScreen() }, "");

  history.scrollRestoration = "manual";
  new ResizeObserver(align).observe(document.body);
  addEventListener("popstate", arrive);
  for (const type of ["wheel", "touchmove", "keydown", "pointerdown"]) addEventListener(type, letGo, { passive: true });
  // The scroll bar and Find send no event of their own.
  addEventListener("scroll", () => document.body.offsetHeight === aligned.height && scrollY !== aligned.y && letGo());
  addEventListener("click", ({ target }) => target instanceof Element && target.closest("a[href]") && note(), { capture: true });
  addEventListener("pagehide", note);
  arrive();
}

const linkedPart = () => document.querySelector(":target") ?? document.getElementById(location.hash.slice(1));

/** @returns {Seen[]} Nothing at the top of the page. */
function onScreen() {
  if (scrollY === 0) return [];
  return [...document.querySelectorAll(PARTS)].flatMap((part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return bottom > 0 && top < innerHeight ? { id: part.id, top, folds: [...part.querySelectorAll(FOLDS)].map(isOpen) } : [];
  });
}

/** @param {Element} fold */
const isOpen = (fold) => fold.hasAttribute(fold instanceof HTMLDetailsElement ? "open" : "hidden");

/** @param {Seen[]} seen */
function returnTo(seen) {
  for (const { id, folds } of seen) {
    document.getElementById(id)?.querySelectorAll(FOLDS).forEach((fold, at) => {
      if (fold instanceof HTMLDetailsElement) fold.open = folds[at] ?? fold.open;
      else if (fold instanceof HTMLElement && folds[at] && !fold.hidden) fold.click();
    });
  }
  const [first] = seen;
  if (!first) return scrollTo(0, 0);
  const part = document.getElementById(first.id);
  if (part) scrollBy(0, part.getBoundingClientRect().top - first.top);
}
