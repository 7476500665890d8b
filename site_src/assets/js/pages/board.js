// The board: one view at a time, under its tab.

import { boardTable } from "../parts/board-table.js";
import { rulingInWords } from "../parts/changes.js";
import { fill, h } from "../parts/dom.js";
import { modelName } from "../parts/names.js";
import { driveTabs } from "../parts/tabs.js";

export function open(show, { root }) {
  const panel = document.getElementById("view");
  let chosen;
  driveTabs(document.querySelector("[role=tablist]"), (tab) => {
    chosen = tab;
    // Emptied at once: however slow the answer, old figures never sit under the new tab.
    fill(panel).setAttribute("aria-labelledby", tab.id);
    show([{ kind: "view", view: tab.dataset.view }], (view) => tab === chosen && fill(panel, drawView(view, root)));
  });
}

function drawView(view, root) {
  const having = (...statuses) => view.rows.filter((row) => statuses.includes(row.status));
  const [figured, early, held] = [having("ranked", "at_least"), having("early"), having("held")];
  return [
    h("div.lede", h("p", view.about), tally(view.counts)),
    figured.length > 0
      ? [boardTable(view, figured, view.name, root), view.notice && h("p.notice", view.notice)]
      : h("p.notice", "No model has enough results for a figure here yet."),
    early.length > 0 &&
      h(
        "section",
        h("h2", "Early results"),
        h("p.quiet", "Too many tests are missing for any figure. These models are in no order of merit."),
        boardTable(view, early, "Early results", root),
      ),
    held.length > 0 &&
      h(
        "section",
        h("h2", "Held"),
        h("p.quiet", "While a hold stands, no page shows a figure for the model."),
        h("ul.lines", held.map((row) => heldRow(row, root))),
      ),
  ];
}

function heldRow(row, root) {
  return h("li", { "data-model": row.id, "data-status": row.status }, modelName(row, root), rulingInWords(row.hold));
}

function tally(counts) {
  const words = { ranked: "ranked", at_least: "at least", early: "early", held: "held" };
  const entry = (status) => h(`li.${status}`, h("b", counts[status].toLocaleString("en")), ` ${words[status]}`);
  return h("ul.tally", Object.keys(words).filter((status) => counts[status]).map(entry));
}
