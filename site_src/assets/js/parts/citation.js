// A citation for the release on show, as plain text and as BibTeX, after the benchmark's own if it has one.

import { copyable } from "./copyable.js";
import { fill, h, inert } from "./dom.js";

/** Returns `update(outline)`. */
export function driveCitation(section, root) {
  const [details, slot] = [section.querySelector("details"), section.querySelector(".citations")];
  const { title, url = root } = section.dataset;
  const seals = new Map(JSON.parse(section.dataset.seals));
  const own = JSON.parse(section.dataset.citation ?? "null");
  const benchmark = own ? [h("h3", "The benchmark"), copyable("citation", inert(own))] : [];
  let shown;

  const draw = () => {
    if (!details.open) return fill(slot);
    if (!shown) return fill(slot, ...benchmark);
    const work = describe(shown, seals.get(`${shown.release} ${shown.digest}`), title, url);
    const heading = own ? [h("h3", "This release")] : [];
    fill(slot, ...benchmark, ...heading, copyable("plain text", plainText(work)), copyable("BibTeX", bibtex(work)));
  };

  details.addEventListener("toggle", draw);
  for (const link of document.querySelectorAll("a[href='#cite']")) link.addEventListener("click", () => (details.open = true));
  return function update(outline) {
    if (outline?.release === shown?.release) return;
    shown = outline;
    draw();
  };
}

function describe({ release, effective, methodology, score_name: score }, seal, author, site) {
  const url = new URL(site);
  url.searchParams.set("release", release);
  const note = `Methodology ${methodology}. ${seal ? `Seal ${seal}` : "Draft: not sealed, so it can still change"}`;
  // A brace would end BibTeX's field, and a backslash would start a command.
  const address = url.href.replace(/[\\{}]/g, encodeURIComponent);
  return { author, release, title: `${inert(score)}, release ${release}`, date: effective, note, url: address };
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
