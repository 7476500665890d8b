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
