// Added to each page by `proofboard serve --watch`, and never published.

const EVERY_MILLISECONDS = 400;
const shown = new URL(import.meta.url).searchParams.get("build");

const banner = document.createElement("pre");
banner.setAttribute("role", "alert");
banner.dataset.watch = "refused";
Object.assign(banner.style, {
  margin: "0",
  padding: "1rem",
  whiteSpace: "pre-wrap",
  overflowWrap: "anywhere",
  border: "3px solid",
});

async function look() {
  /** @type {{build: string, problem: string | null}} */
  const { build, problem } = await (await fetch(new URL("state.json", import.meta.url))).json();
  if (build !== shown) return location.reload();
  if (problem === null) return banner.remove();
  const text = `The last change was refused, so this is the site from before it.\n\n${problem}`;
  if (banner.textContent !== text) banner.textContent = text;
  if (!banner.isConnected) document.body.prepend(banner);
}

// The server may be stopped and started again, so a failure to reach it ends nothing.
setInterval(() => look().catch(() => {}), EVERY_MILLISECONDS);
