// One view of the board, as the reader has filtered and sorted it: the table, then early results, self-reports and holds.

import { addressOf, onPlainClick } from "./address.js";
import { listsOf, matching, NO_FILTERS, showsPrice, sorting, testsMatching, UNKNOWN } from "./arranging.js";
import { axisInWords } from "./board-marks.js";
import { boardTable } from "./board-table.js";
import { rulingInWords } from "./changes.js";
import { unranked } from "./common-ground.js";
import { h } from "./dom.js";
import { providersDiffer } from "./filters.js";
import { modelName, rowAnchor, testAddress } from "./names.js";

// With more parts than this that lack a tab, no reader takes a tab for granted.
const FEW_UNTABBED = 3;
const SELF_REPORTED = "The labs reported these values themselves. No evaluator has confirmed them, so they have no rank.";
const NO_FIGURE = "None of these models has enough results for a figure here.";

/** Returns the elements, a `count` of their rows in words, and whether the reader has `arranged` them. The model `reach` is drawn at once. */
export function boardView(view, state, { root, go, ground, superseded, descriptions, box, reach }) {
  const notes = view.notes.map((note) => h("p.notice", note));
  if (view.refusal) {
    return { count: "", arranged: false, elements: [notes, h("div.nothing", h("p", view.refusal), h("p.quiet", state.tests ? "Choose a tab to start again." : "Move a slider, or choose a preset."))] };
  }
  const { rows, unknown } = matching(view.rows, state);
  const release = view.outline.past ? view.outline.release : null;
  const order = sorting(view, state.sort);
  const having = (...statuses) => rows.filter((row) => statuses.includes(row.status) && !row.self_reported);
  const [figured, early] = [having("ranked", "at_least"), having("early")];
  const { main, apart, reported, held } = listsOf(rows, order);
  const options = {
    root,
    release,
    reach,
    superseded,
    order,
    withPrice: showsPrice(state),
    onSort: (column) => go({ sort: order.after(column) }),
    box: view.outline.past ? null : box,
    withProvider: providersDiffer(view),
  };
  const table = (some, caption) => boardTable(view, some, caption, { ...options, first: some === main || main.length === 0 });
  const filtered = rows.length < view.rows.length;
  const [earlyTitle, lacking] = withoutFigure(view);
  const elements = [
    notes,
    testsFound(testsMatching(view.outline.tests, state.q, descriptions), options),
    leftOut(unknown, state, go),
    rows.length > 0 && lede(view, rows, options),
    figured.length > 0 && [table(main, view.name), view.notice && !filtered && h("p.notice", view.notice)],
    figured.length === 0 && !filtered && h("p.notice", "No model has enough results for a figure here yet."),
    figured.length === 0 && early.length > 0 && filtered && h("p.notice", NO_FIGURE),
    unranked(view, rows, options),
    ground(view, rows, { root, release, state, go }),
    figured.length === 0 && main.length > 0 && table(main, view.name),
    rows.length === 0 && filtered && noMatch(go),
    apart.length > 0 && titled(earlyTitle, `${lacking} These models are in no order of merit.${view.sole ? "" : " Press a gap for its reason."}`, table(apart, earlyTitle)),
    reported.length > 0 && titled("Self-reported", SELF_REPORTED, table(reported, "Self-reported")),
    held.length > 0 &&
      titled("Held", "While a hold stands, no page shows a figure for the model.", h("ul.lines", held.map((row) => heldRow(row, options)))),
  ];
  const arranged = filtered || order.words !== null;
  const count = countInWords(rows.length, view.rows.length, order.words);
  return { elements, arranged, count: arranged ? `${count}. Ranks are unchanged.` : count };
}

/** The heading over the rows that have no figure, and why they have none. */
function withoutFigure({ tests, sole, unbounded }) {
  const title = sole || unbounded ? "No figure" : "Early results";
  if (tests.length === 1) return [title, "There is no result that counts for this test."];
  return [title, unbounded ? "A test is missing, and with no bounds nothing can stand in for it." : "Too many tests are missing for any figure."];
}

const number = (count) => count.toLocaleString("en");

function countInWords(shown, all, order) {
  const models = `${shown < all ? `${number(shown)} of ` : ""}${number(all)} ${all === 1 ? "model" : "models"}`;
  return order ? `${models}, ${order}` : models;
}

const listed = (items) => items.map((item, at) => [at > 0 && ", ", item]);
const testLink = ({ id, name }, { root, release }) => h("a", { href: testAddress(id, root, release) }, name);

const testsFound = (tests, options) => tests.length > 0 && h("p.aside-note", "Tests that match: ", listed(tests.map((test) => testLink(test, options))), ".");

function leftOut(unknown, state, go) {
  const models = (count) => `${number(count)} ${count === 1 ? "model" : "models"}`;
  const facts = { open: "not known to be open or closed", price: "whose price is unknown" };
  const some = (fact) => {
    const change = { [fact]: UNKNOWN, ...(fact === "open" && { price: "" }) };
    const link = h("a", { href: addressOf({ ...state, ...change }) }, `${models(unknown[fact])} ${facts[fact]}`);
    return onPlainClick(link, () => {
      document.getElementById(fact).focus();
      go(change);
    });
  };
  const links = Object.keys(facts).filter((fact) => unknown[fact]).map(some);
  if (unknown.since) links.push(`${models(unknown.since)} with no release date`);
  return links.length > 0 && h("p.aside-note.left-out", "Left out: ", listed(links), ".");
}

/** The key to the marks, and what a reader needs to know before weighing the cells. */
function lede(view, rows, options) {
  const own = view.id === "custom" && [h("b.own", `${view.left_out ? "Common ground" : "Your own weights"}, not the ${view.outline.score_name}.`), " ", view.about];
  const overall = view.id === "overall";
  const rounded = h("span.rounded", view.sole ? ["Press a figure for its source, or read about ", testLink(view.tests[0], options), "."] : ["Cells are rounded. Press one for its source", overall ? ", or a figure for its exact sum." : "."]);
  const whiskers = view.rows.some(({ bar }) => bar?.interval) && " Whiskers are published intervals.";
  const marks = view.axis && h("span.marks", axisInWords(view), whiskers, " ");
  const price = options.withPrice && [" Prices mix three tokens in to one out: ", h("a", { href: `${options.root}charts/#price` }, "see them against the figures"), "."];
  return h("div.lede", own && h("p.weighing", own), key(view, rows), h("p", overall && !view.sole && h("span.made-of", !view.own_unit && [h("b", view.outline.score_name), ". "], view.about, " "), marks, rounded, overall && untabbed(view.outline, options), price));
}

function untabbed({ parts, tests }, options) {
  const told = ({ id, name }) => [` ${name} counts, but the methodology gives it no tab: see `, listed(tests.filter((test) => test.part === id).map((test) => testLink(test, options))), "."];
  const without = parts.filter((part) => !part.tab);
  return without.length < parts.length && without.length <= FEW_UNTABBED && h("span.untabbed", without.map(told));
}

function key(view, rows) {
  const count = (kind) => rows.filter((row) => (row.self_reported ? "self_reported" : row.status) === kind).length;
  const words = {
    ranked: "ranked",
    at_least: `at ${view.lowest_best ? "most" : "least"}: a test is missing`,
    early: view.sole || view.unbounded ? "with no figure" : "early",
    self_reported: "self-reported",
    held: "held",
  };
  const entry = (status) => h(`li.${status}`, h("b", number(count(status))), ` ${words[status]}`);
  return h("ul.tally", Object.keys(words).filter(count).map(entry), !view.sole && h("li.shades", "weak to strong in a test"));
}

function noMatch(go) {
  const button = h("button", { type: "button" }, "Show every model");
  button.addEventListener("click", () => {
    document.getElementById("search").focus();
    go(NO_FILTERS);
  });
  return h("div.nothing", h("p", "No model matches."), button);
}

const titled = (title, words, body) => h("section", h("h2", title), h("p.quiet", words), body);

function heldRow(row, { root, release }) {
  return h("li", { id: rowAnchor(row.id), "data-model": row.id, "data-status": row.status }, modelName(row, root, release), rulingInWords(row.hold));
}
