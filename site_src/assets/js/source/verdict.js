// What the evaluator's file says of a value, and how far that goes.

import { h } from "../parts/dom.js";
import { fetchFile, NotFetched } from "./fetching.js";
import { findRow } from "./rows.js";

/** @typedef {import("../parts/source-check.js").CitedFile} CitedFile */
/** @typedef {import("../parts/source-check.js").Sought} Sought */
/** @typedef {NonNullable<ReturnType<typeof findRow>>} Row */

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

/**
 * @param {CitedFile} file
 * @param {Sought} sought
 */
export async function verdict({ address, sha256 }, sought) {
  if (!crypto.subtle) return unchecked("A browser works out a hash only for a site that is served over HTTPS.");
  let bytes;
  try {
    bytes = await fetchFile(address);
  } catch (error) {
    if (error instanceof NotFetched) return unchecked(error.message);
    throw error;
  }
  const [text, digest] = [new TextDecoder().decode(bytes), await hashOf(bytes)];
  if (digest !== sha256 && text.startsWith(LFS_POINTER)) return unchecked("The file is kept in Git LFS, which this check cannot read.");
  if (sha256 && digest !== sha256) {
    const hashes = h("p", "Its SHA-256 is ", h("code", digest), ", and the evidence cites ", h("code", sha256), ".");
    return outcome("changed", "This is not the file that was cited.", "The value is not confirmed.", hashes);
  }

  const hash = sha256 ? "The file has the cited hash" : "No hash is on record for the file";
  if (text.includes("\0")) return outcome("unconfirmed", "Not confirmed.", `${hash}. It is not plain text, so no line can be shown.`, limits());
  const row = findRow(text, pathOf(address), sought);
  const doubt = doubtAbout(row, sought);
  const shown = row && excerpt(row, sought);
  if (doubt) return outcome("unconfirmed", "Not confirmed.", `${hash}. ${doubt}`, shown, limits());
  const holds = `holds the label and ${sought.numbers.length > 1 ? "each of the value's components" : "the value"}.`;
  if (!sha256) return outcome("unhashed", "Found, with no hash to compare.", `${hash}. The row below ${holds}`, shown, limits());
  return outcome("found", "Found at the source.", `${hash}, and the row below ${holds}`, shown, limits());
}

/**
 * @param {Row | null} row
 * @param {Sought} sought
 */
function doubtAbout(row, { line, label, numbers }) {
  if (!row && line) return `It has no line ${line}.`;
  if (!row) return label ? `No row labelled “${label}” was found in it.` : "Neither a line nor a label is on record, so no row can be shown.";
  if (!numbers.length) return "This result has no value to look for.";
  if (row.lacking.length) return `This check did not find ${row.lacking.join(", ")} in the row below.`;
  if (row.isNamed) return null;
  return label ? `This check did not find the label “${label}” in the row below.` : "The row below holds the value, but no label is on record to say whose row it is.";
}

/**
 * @param {Row} row
 * @param {Sought} sought
 */
function excerpt({ line, text, isCut, alike, header }, sought) {
  const how = [!sought.line && "found by its label", alike > 1 && `one of ${alike} such rows`, isCut && "cut short"];
  const place = [`${text.includes("\n") ? "From line" : "Line"} ${line}`, ...how.filter(Boolean), ...(header ? ["under the file's first line"] : [])];
  /** @param {string} words */
  const quoted = (words) => h("pre", { tabindex: "0", "data-figure": "source" }, words.replace(/\n[ \t]{3,}/g, "\n  "));
  return [h("p.quiet", `${place.join(", ")}:`), header && quoted(header), quoted(text)];
}

const limits = () => h("p.quiet", "This shows what the host serves at that commit, and not which column is meant. Only ", h("code.unbroken", "proofboard trace"), " shows that the commit is the evaluator's own, and not a fork's.");

/** @param {string} why */
const unchecked = (why) => outcome("unchecked", "Not checked.", `${why} That says nothing about the value.`);

/**
 * @param {"found" | "unhashed" | "unconfirmed" | "changed" | "unchecked"} kind
 * @param {string} lead
 * @param {string} words
 * @param {unknown[]} more
 */
const outcome = (kind, lead, words, ...more) => h("div", { "data-outcome": kind }, h("p", h("b", lead), ` ${words}`), more);

/** @param {ArrayBuffer} bytes */
async function hashOf(bytes) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {string} address */
function pathOf(address) {
  const { pathname } = new URL(address);
  try {
    return decodeURIComponent(pathname);
  } catch {
    return pathname;
  }
}
