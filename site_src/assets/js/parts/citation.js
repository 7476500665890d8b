// A citation for the release on show, as plain text and as BibTeX.

import { copyable } from "./copyable.js";
import { fill, h } from "./dom.js";

/** Returns `update(outline)`. The ledger comes with the evidence, so it is read only once a reader asks. */
export function driveCitation(section, { root, version }) {
  const [details, slot] = [section.querySelector("details"), section.querySelector(".citations")];
  const { title, url = root } = section.dataset;
  let shown, ledger;

  const draw = async () => {
    fill(slot);
    if (!details.open || !shown) return;
    try {
      const entries = await (ledger ??= fetchLedger(root, version));
      const sealed = entries.find((entry) => entry.release === shown.release && entry.release_sha256 === shown.digest);
      const work = describe(shown, sealed?.seal, title, url);
      fill(slot, copyable("plain text", plainText(work)), copyable("BibTeX", bibtex(work)));
    } catch {
      ledger = null;
      fill(slot, h("p.notice", "The seal could not be fetched. Close this and open it again to retry."));
    }
  };

  details.addEventListener("toggle", draw);
  document.querySelector("a[href='#cite']").addEventListener("click", () => (details.open = true));
  return function update(outline) {
    if (outline?.release === shown?.release) return;
    shown = outline;
    draw();
  };
}

async function fetchLedger(root, version) {
  const response = await fetch(`${root}api/v1/evidence.json?v=${version}`);
  return (await response.json()).ledger;
}

function describe({ release, effective, methodology, score_name: score }, seal, author, site) {
  const url = new URL(site);
  url.searchParams.set("release", release);
  const note = `Methodology ${methodology}. ${seal ? `Seal ${seal}` : "Draft: not sealed, so it can still change"}`;
  return { author, release, title: `${score}, release ${release}`, date: effective, note, url: url.href };
}

const plainText = ({ author, title, date, note, url }) => `${author} (${date}). ${title}. ${note}. ${url}`;

// BibTeX counts braces even after a backslash, so those too are written as commands.
const TEX = { "\\": "textbackslash", "{": "textbraceleft", "}": "textbraceright", "~": "textasciitilde", "^": "textasciicircum", "<": "textless", ">": "textgreater" };
const tex = (text) => text.replace(/[\\{}~^<>&%$#_]/g, (sign) => (sign in TEX ? `\\${TEX[sign]}{}` : `\\${sign}`));

function bibtex({ author, release, title, date, note, url }) {
  const key = `${author}-${release}`.toLowerCase().match(/[a-z0-9]+/g).join("-");
  const fields = { author: `{${tex(author)}}`, title: `{${tex(title)}}`, year: date.slice(0, 4), date, note: tex(note), url };
  return [`@misc{${key},`, ...Object.entries(fields).map(([name, text]) => `  ${name} = {${text}},`), "}"].join("\n");
}
