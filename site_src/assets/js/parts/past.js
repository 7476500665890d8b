// The frame of a page is written for today, and must not speak for a past day's figures.

/**
 * Name `release` in the line at the top, and drop what that line and the footer say of today's.
 * @param {string} release
 * @param {string} root
 */
export function markPast(release, root) {
  const link = document.querySelector(".check .dot + a");
  if (!link) return;
  link.setAttribute("href", `${root}changelog/#${encodeURIComponent(release)}`);
  link.textContent = `release ${release}`;
  for (const words of document.querySelectorAll("[data-today]")) words.remove();
}

/**
 * Put that day's words where the page was served with today's. See templates/editions.html.
 * @param {string | null} edition
 */
export function showEdition(edition) {
  const name = () => document.querySelector("h1 bdi")?.textContent ?? "";
  const today = name();
  for (const words of document.querySelectorAll("template")) {
    if (words.dataset.edition === edition) words.parentElement?.replaceChildren(words.content);
  }
  document.title = document.title.replace(today, name);
}
