// The page's state lives in its address, so every view can be shared, and Back and Forward work.

// Safari refuses more than about three writes to the history a second.
const WRITE_EVERY_MS = 350;

export const readAddress = () => Object.fromEntries([...new URLSearchParams(location.search)].filter(([, text]) => text));

/** Empty values are left out. Commas and colons are legal in a query, and far easier to read unescaped. */
export function addressOf(state, page = location.pathname) {
  const query = String(new URLSearchParams(Object.entries(state).filter(([, text]) => text)));
  return page + (query && `?${query.replace(/%2C|%3A/g, decodeURIComponent)}`);
}

/** What the engine is asked for a board's address. Keys that are not needed are left out, so that the usual questions find their kept answers. */
export function viewQuery(state) {
  const { view, release } = state;
  return { kind: "view", view: view || "overall", ...(release && { release }), ...(view === "custom" && customQuery(state)) };
}

/**
 * What makes a custom view: the `tests` of a common ground and whom it ranks `among`, or else the parts' `weights`.
 * @param {Record<string, string>} state
 */
export function customQuery({ tests, among, weights }) {
  return tests ? { tests, ...(among && { among }) } : { ...(weights && { weights }) };
}

/**
 * Returns `go(changes, gesture)`, after which, as after Back, `onChange(state)` is called. A run of
 * changes with the same `gesture`, such as typing a word, is one step of the history.
 */
export function followAddress(onChange) {
  let state = readAddress();
  let lastGesture, pause, unwritten;

  const write = () => {
    if (unwritten) history.replaceState(null, "", addressOf(state));
    clearTimeout(pause);
    pause = unwritten ? setTimeout(write, WRITE_EVERY_MS) : null;
    unwritten = false;
  };

  addEventListener("popstate", () => {
    lastGesture = unwritten = undefined;
    onChange((state = readAddress()));
  });
  // A link may be about to lead away.
  addEventListener("click", write, { capture: true });

  return function go(changes, gesture) {
    const goesOn = gesture !== undefined && gesture === lastGesture;
    const next = { ...state, ...changes };
    if (addressOf(next) === addressOf(state)) return;
    if (!goesOn) write();
    [state, lastGesture, unwritten] = [next, gesture, goesOn];
    if (!goesOn) history.pushState(null, "", addressOf(state));
    else if (!pause) write();
    onChange(state);
  };
}

/** Act on a plain click in the page, and leave "open in a new tab" to the browser. */
export function onPlainClick(link, action) {
  link.addEventListener("click", (event) => {
    if (isModified(event)) return;
    event.preventDefault();
    action();
  });
  return link;
}

export const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
