// Python ends with its page. So before a link is followed, it works out and keeps what the next page will ask.

const PAGES = /^(model|test)s\/([^/]+)\/$/;
// A link is never held for longer, whatever becomes of the engine.
const MOST_HELD_MS = 3000;

/** `keep(query)` resolves once the answer is stored. */
export function prepareNextPages(root, keep) {
  // An embedded page opens every link in a new tab, which has other storage.
  if (document.querySelector("base[target]")) return;
  let followed;

  const missingFor = ({ target }) => {
    const link = target.closest?.("a[href]");
    const query = link && queryAt(new URL(link.getAttribute("href"), location.href), root);
    const { state, kept } = document.documentElement.dataset;
    // The usual answers are all about the latest release.
    return query && state === "verified" && (kept === undefined || query.release) ? { link, query } : null;
  };

  // This covers a link that opens in another tab.
  addEventListener("pointerdown", (event) => {
    const missing = missingFor(event);
    if (missing) keep(missing.query);
  });

  addEventListener("click", async (event) => {
    const elsewhere = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const missing = !elsewhere && !event.defaultPrevented && missingFor(event);
    followed = event;
    if (!missing) return;
    event.preventDefault();
    await Promise.race([keep(missing.query), new Promise((resolve) => setTimeout(resolve, MOST_HELD_MS))]);
    // A later click on another link has the last word.
    if (followed === event || !followed.target.closest?.("a[href]")) location.assign(missing.link.getAttribute("href"));
  });
}

/** What the page of a model or a test asks as it opens. */
function queryAt({ origin, pathname, searchParams }, root) {
  const address = origin + pathname;
  const [, kind, id] = (address.startsWith(root) && pathname !== location.pathname && PAGES.exec(address.slice(root.length))) || [];
  const release = searchParams.get("release");
  return kind && { kind, [kind]: decodeURIComponent(id), ...(release && { release }) };
}
