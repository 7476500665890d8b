// All that the evidence holds about one result: its numbers, how it was run, and where it was read.

import { boardFile, isInBoard } from "./board-file.js";
import { h, outsideLink, sentence } from "./dom.js";
import { figure, value } from "./figures.js";
import { testAddress } from "./names.js";
import { sourceCheck } from "./source-check.js";

const SHORT_HASH = 8; // characters

export const WORKED_OUT = "the mean of its printed components, group by group, as the evaluator's formula has it";

export const testName = ({ id, name }, root, release) => h("a.test-name", { href: testAddress(id, root, release) }, name);

/** A published interval, as printed. */
export const interval = (printed) => printed && h("span.stderr", { title: "Published interval" }, "(", figure("interval", printed), ")");

/** A result's setting: as its row names it, or with a link to where its evaluator states it for all. */
export const settingOf = ({ setting, stated }) => (stated ? outsideLink(stated.url, stated.words) : setting);

/** An unscored cell, as printed. */
export const shownCell = (text) => (/^https?:\/\/\S+$/i.test(text) ? outsideLink(text) : figure("shown", text));

export function resultFacts(result) {
  const { source } = result;
  const facts = [
    ["Value", result.value !== null && (result.worked_out ? `Worked out here, and rounded to be read: ${WORKED_OUT}.` : "As its source printed it.")],
    ["Standard error", result.stderr && figure("stderr", result.stderr)],
    ["Interval", result.interval && figure("interval", result.interval)],
    ["Cost", result.cost_usd && ["US$ ", figure("cost", result.cost_usd)]],
    ["Setting", settingOf(result) ?? "Not stated"],
    ["Served", result.serving && sentence(result.serving)],
    ["Listed as", result.row && h("code", result.row)],
    ...(result.reason ? result.shown.map(([column, text]) => [column, shownCell(text)]) : []),
    ["Note", result.note],
    ["Source", [...cited(result.citation), " ", h("span.quiet.unbroken", `as of ${source.as_of}`), sourceCheck(result.file, result.sought)]],
    ["Entered", source.sha256 ? hashed(source.sha256) : "Typed in. No file's hash is on record."],
    ["Components", result.components.length > 0 && h("div.components", result.components.map(group))],
  ];
  return h("dl.facts", facts.map(([term, told]) => told && [h("dt", term), h("dd", told)]));
}

function hashed(sha256) {
  const summary = h("summary", "Read from a file with SHA-256 ", h("code.unbroken", `${sha256.slice(0, SHORT_HASH)}…`));
  return h("details.hash", summary, h("code", sha256));
}

/** Some evaluators name a file by its hash. The link keeps all of it. */
const withShortHashes = (words) => words.replace(/[0-9a-f]{32,}/gi, (hash) => `${hash.slice(0, SHORT_HASH)}…`);

export function cited({ link, line, pinned }) {
  const atLine = line ? `, line ${line}` : "";
  if (isInBoard(link)) return [...boardFile(link), atLine];
  if (!pinned) return [outsideLink(link, shortened(link)), atLine];
  return [outsideLink(link, withShortHashes(pinned.file) + atLine), " at commit ", h("code.unbroken", pinned.commit), ` of ${pinned.repository}`];
}

/** A long address keeps its host, its owner and its file's name. */
function shortened(url) {
  const parts = withShortHashes(url).replace(/^https:\/\//, "").split("/");
  return (parts.length > 5 ? [...parts.slice(0, 3), "…", parts.at(-1).slice(-32)] : parts).join("/");
}

function group({ group: name, values }) {
  const line = ([component, printed]) => h("li", h("span", component), " ", value(printed));
  return h("div", h("b", name), h("ul", values.map(line)));
}
