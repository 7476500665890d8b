// Finding a result's row in the text of its file. It matches text, and in doubt finds nothing.

/** @typedef {import("../parts/source-check.js").Sought} Sought */
/** @typedef {{start: number, end: number}} Span */

const MOST_SHOWN = 6000; // characters of a row
const CELL_EDGE = String.raw`[,;\t|"'\x60*:[\]{}\n]`;
// A number that is no part of a word, a version, a date or a longer number.
const NUMBER = /(?<![\p{L}\d_.@^/-])-?\d+(?:\.\d+)?(?:e[-+]?\d+)?(?![\p{L}\d_]|[.-]\d)/giu;
// A whole cell such as "1,234.5" or "71,2", in a row that commas do not divide.
const WITH_COMMAS = /(?<=[;\t|"] *)-?\d+(?:,\d+)+(?:\.\d+)?(?= *%? *(?:[;\t|"]|$))/g;

/**
 * The row on the cited line or, with no line, the one with the label. `alike` counts the rows that it could be.
 * @param {string} file
 * @param {string} path
 * @param {Sought} sought
 */
export function findRow(file, path, { line, label, numbers }) {
  const text = file.replace(/\r\n?/g, "\n");
  const lines = spans(text, /(?<=^|\n)[^\n]*/g);
  const cited = line ? lines[line - 1] : null;
  if (line ? !cited : !label) return null;

  const names = labelPatterns(label, path);
  /** @param {Span} span */
  const shownOf = ({ start, end }) => text.slice(start, Math.min(end, start + MOST_SHOWN));
  /** @param {Span} span */
  const isLabelled = (span) => names.every((name) => name.test(plain(shownOf(span))));
  const longer = longerRows(text, path);
  const kinds = cited ? [longer.filter(({ start }) => start >= cited.start && start <= cited.end), [cited]] : [longer, lines];
  const labelled = kinds.map((rows) => innermost(rows.filter(isLabelled))).find((rows) => rows.length) ?? [];
  // With no name to go by, one row of many on a line, or in a file, cannot be told from the others.
  const isNamed = labelled.length === 1 || (labelled.length > 1 && names.length > 0);

  /** @param {Span} span */
  const lackingIn = (span) => lacking(numbers, names.reduce((row, name) => row.replace(name, "|"), plain(shownOf(span))));
  const row = labelled.find((span) => lackingIn(span).length === 0) ?? labelled[0] ?? (cited && kinds.flat()[0]);
  if (!row) return null;
  return {
    line: lines.findLastIndex(({ start }) => start <= row.start) + 1,
    text: shownOf(row),
    isCut: row.end - row.start > MOST_SHOWN,
    isNamed: isNamed && Boolean(label),
    alike: labelled.length,
    lacking: lackingIn(row),
    header: /\.[ct]sv$/i.test(path) && row.start > 0 ? shownOf(lines[0]) : null,
  };
}

/**
 * The rows that need not be one line each: a page's, JSON's objects, and the items of a YAML list.
 * @param {string} text
 * @param {string} path
 */
function longerRows(text, path) {
  if (/\.json$/i.test(path)) return objects(text, 0);
  if (/\.ya?ml$/i.test(path)) return spans(text, /^( *)- .*(?:\n\1 .*)*/gm);
  const scripts = [...text.matchAll(/<script[^<>]*json[^<>]*>[^]*?(?:<\/script|$)/gi)];
  const inScripts = scripts.flatMap((script) => objects(script[0], script.index));
  return [...spans(text, /<tr\b[^]*?(?:<\/tr>|(?=<tr\b|<\/table)|$)/gi), ...inScripts];
}

/**
 * Each object, with the key that it stands under.
 * @param {string} json
 * @param {number} offset
 */
function objects(json, offset) {
  const [opened, found] = [/** @type {number[]} */ ([]), /** @type {Span[]} */ ([])];
  for (const { 0: token, index } of json.matchAll(/"(?:[^"\\\n]|\\.)*"(?: *: *\{)?|[{}]/g)) {
    if (token.endsWith("{")) opened.push(offset + index);
    else if (token === "}") found.push({ start: opened.pop() ?? offset, end: offset + index + 1 });
  }
  return found;
}

/**
 * @param {string} text
 * @param {RegExp} pattern
 * @returns {Span[]}
 */
const spans = (text, pattern) => Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));

/** @param {Span[]} rows */
function innermost(rows) {
  const inOrder = rows.toSorted((one, other) => one.start - other.start);
  return inOrder.filter(({ end }, at) => !(inOrder[at + 1]?.start < end));
}

/**
 * Each part of a label must fill a cell, so that "Atlas 2" is not "Atlas 2 (max)". A part may come from the file's path.
 * @param {string | null} label
 * @param {string} path
 */
function labelPatterns(label, path) {
  const inPath = path.replace(/\.\w+$/, "").split("/").slice(-4);
  return (label?.split(" / ") ?? []).filter((part) => !inPath.includes(part)).map((part) => {
    const signs = Array.from(part.replace(/\s/g, ""), (sign) => sign.replace(/[\\^$.*+?()[\]{}|/]/, "\\$&"));
    return new RegExp(`(?:^|${CELL_EDGE}| / ) *${signs.join("\\s*")} *(?=$|${CELL_EDGE}| / )`, "u");
  });
}

/**
 * A row as it reads: without tags, comments, links' addresses or escapes.
 * @param {string} row
 */
function plain(row) {
  const bare = row
    .replace(/<!--[^]*?(?:-->|$)|(?<=\])\([^()]*\)/g, "")
    .replace(/<\/?t[dhr]\b[^<>]*>/gi, "|")
    .replace(/<\/?[a-z][^<>]*>?/gi, " ")
    .replace(/\\u([0-9a-f]{4})/gi, (_, code) => String.fromCharCode(parseInt(code, 16)))
    .replace(/&#?\w+;/g, (entity) => new DOMParser().parseFromString(entity, "text/html").body.textContent || " ");
  return bare.normalize().replaceAll("\u00a0", " ").replaceAll("\u2212", "-");
}

/**
 * The numbers that a row does not print. Two that are equal need two places.
 * @param {string[]} numbers
 * @param {string} row
 */
function lacking(numbers, row) {
  const withPoints = row.replace(WITH_COMMAS, (cell) => (/^-?[1-9]\d{0,2}(,\d{3})+(\.|$)/.test(cell) ? cell.replaceAll(",", "") : cell.replace(",", ".")));
  const printed = Array.from(withPoints.matchAll(NUMBER), ([number]) => number);
  return numbers.filter((number) => {
    const at = printed.indexOf(number);
    if (at >= 0) printed.splice(at, 1);
    return at < 0;
  });
}
