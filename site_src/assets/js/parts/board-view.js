// One view of the board, as the reader has filtered and sorted it: the table, then early results and holds.

import { matching, sorting } from "./arranging.js";
import { boardTable } from "./board-table.js";
import { rulingInWords } from "./changes.js";
import { h } from "./dom.js";
import { providersOf } from "./filters.js";
import { modelName, rowAnchor } from "./names.js";

/** Returns the elements, a `count` of their rows in words, and whether the reader has `arranged` them. */
export function boardView(view, state, { root, go, box }) {
  const notes = view.notes.map((note) => h("p.notice", note));
  if (view.refusal) {
    return { count: "", arranged: false, elements: [notes, h("div.nothing", h("p", view.refusal), h("p.quiet", "Move a slider, or choose a preset."))] };
  }
  const rows = matching(view.rows, state);
  const order = sorting(view, state.sort);
  const having = (...statuses) => rows.filter((row) => statuses.includes(row.status));
  const [figured, early, held] = [having("ranked", "at_least"), having("early"), having("held")];
  const options = {
    root,
    order,
    onSort: (column) => go({ sort: order.after(column) }),
    box: view.outline.past ? null : box,
    withProvider: providersOf(view).length > 1,
  };
  const table = (some, caption) => boardTable(view, order.apply(some), caption, options);
  const filtered = rows.length < view.rows.length;
  const lacking = view.tests.length === 1 ? "There is no result that counts for this test." : "Too many tests are missing for any figure.";
  const elements = [
    notes,
    h("div.lede", about(view), tally(view.counts)),
    figured.length > 0 && [table(figured, view.name), view.notice && !filtered && h("p.notice", view.notice)],
    figured.length === 0 && !filtered && h("p.notice", "No model has enough results for a figure here yet."),
    rows.length === 0 && filtered && noMatch(go),
    early.length > 0 && titled("Early results", `${lacking} These models are in no order of merit.`, table(early, "Early results")),
    held.length > 0 &&
      titled("Held", "While a hold stands, no page shows a figure for the model.", h("ul.lines", held.map((row) => heldRow(row, root)))),
  ];
  const arranged = filtered || order.words !== null;
  const count = countInWords(rows.length, view.rows.length, order.words);
  return { elements, arranged, count: arranged ? `${count}. Ranks are unchanged.` : count };
}

const number = (count) => count.toLocaleString("en");

function countInWords(shown, all, order) {
  const models = `${shown < all ? `${number(shown)} of ` : ""}${number(all)} ${all === 1 ? "model" : "models"}`;
  return order ? `${models}, ${order}` : models;
}

function about({ id, about: words, outline, rows }) {
  if (id === "custom") return h("p", h("b.own", `Your own weights, not the ${outline.score_name}.`), " ", words);
  return h("p", words, !outline.past && rows.length > 1 && h("span.invitation", " Tick rows to compare them."));
}

function tally(counts) {
  const words = { ranked: "ranked", at_least: "at least", early: "early", held: "held" };
  const entry = (status) => h(`li.${status}`, h("b", number(counts[status])), ` ${words[status]}`);
  return h("ul.tally", Object.keys(words).filter((status) => counts[status]).map(entry));
}

function noMatch(go) {
  const button = h("button", { type: "button" }, "Show every model");
  button.addEventListener("click", () => {
    document.getElementById("search").focus();
    go({ q: "", provider: "" });
  });
  return h("div.nothing", h("p", "No model matches."), button);
}

const titled = (title, words, body) => h("section", h("h2", title), h("p.quiet", words), body);

function heldRow(row, root) {
  return h("li", { id: rowAnchor(row.id), "data-model": row.id, "data-status": row.status }, modelName(row, root), rulingInWords(row.hold));
}
