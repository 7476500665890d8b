// A model's receipt: its figures, the sum behind its score, and every row of evidence about it.

import { changedValue, changeNotes, resultName, rulingInWords } from "../parts/changes.js";
import { fill, h, section, sentence, spoken } from "../parts/dom.js";
import { bar, figure, score, scoreAndRank, standardError, value } from "../parts/figures.js";
import { LABEL, rowAnchor } from "../parts/names.js";
import { resultFacts } from "../parts/result.js";

const VERBS = {
  added: "Added",
  revised: "Revised",
  withdrawn: "Withdrawn",
  starts_counting: "Started counting",
  stops_counting: "Stopped counting",
};

export function open(show, { root }) {
  const slot = document.getElementById("receipt");
  show([{ kind: "model", model: slot.dataset.id }], (receipt) =>
    fill(
      slot,
      receipt.removed && removed(),
      receipt.hold && held(receipt.hold),
      receipt.tests && evidence(receipt, root),
      history(receipt.history, root),
    ),
  );
}

const removed = () =>
  section("Removed", "", h("p.notice", "This model is no longer on the board, and has no score or rank. Its history gives the reason."));

const held = (hold) => section("Held", "While a hold stands, no page shows a figure for this model.", rulingInWords(hold));

function evidence({ model, standings, sum, tests, set_aside: setAside }, root) {
  const exact = "The sum is exact, and only the total is rounded. The terms are shortened here, to be read.";
  const early = h("p", "Too many tests are missing for any figure. The results that exist are below.");
  const propose = (name, which) => {
    const href = `${root}revise/?${new URLSearchParams({ model: model.id, ...which })}`;
    return h("p.propose", h("a", { href }, "Propose a revision", spoken(` of ${name}`)));
  };
  return [
    h("ul.standings", standings.map((standing) => standingTile(standing, standings[0], root, rowAnchor(model.id)))),
    h("p.onward", h("a", { href: `${root}compare/?${new URLSearchParams({ models: model.id })}` }, "Compare with other models")),
    section("The sum", exact, sum ? sumTable(sum, standings[0]) : early),
    section("Each test", "The result that counts, as its evaluator printed it. Digits past the fourth decimal are set small.", tests.map((test) => testEntry(test, propose))),
    setAside.length > 0 &&
      section("Set aside", "These rows are in the evidence, and add nothing to any figure.", setAside.map((result) => asideEntry(result, propose))),
  ];
}

function standingTile(standing, overall, root, anchor) {
  // An at-least figure never stands under the score's name.
  const name = standing === overall && standing.status === "at_least" ? "Overall" : standing.name;
  // A side board can carry the label when the page's heading does not.
  const label = standing.fallback && !overall.fallback && `, ${LABEL}`;
  return h(
    "li",
    h("a", { href: `${root}?view=${encodeURIComponent(standing.id)}#${anchor}` }, name),
    score(standing),
    standing.figure !== null && bar(standing, 100),
    h("small", standing.rank ? ["Rank ", figure("rank", standing.rank)] : "Not ranked", label),
  );
}

function sumTable(terms, overall) {
  const term = ({ name, percent, weight, points }) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      h("td", percent === null ? h("span.quiet", "missing") : figure("percent", percent)),
      h("td", h("span.quiet", "× "), weight),
      h("td", points === null ? h("span.quiet", "nothing") : [h("span.quiet", "= "), figure("points", points)]),
    );
  const rounded = overall.status === "ranked" ? "Total, rounded half up" : "Total so far, rounded down";
  return h(
    "table.sum",
    h("thead", h("tr", ["Test", "Out of 100", "Weight", "Adds"].map((words) => h("th", { scope: "col" }, words)))),
    h("tbody", terms.map(term)),
    h("tfoot", h("tr", h("th", { scope: "row", colspan: 2 }, rounded), h("td", { colspan: 2 }, score(overall)))),
  );
}

function testEntry({ id, name, version, evaluator, part, range, unit, gap, result }, propose) {
  const details = [part ?? "Side board only", `run by ${evaluator}`, `version ${version}`, !unit && range];
  const about = details.filter(Boolean).join(" · ");
  const outcome = gap ? h("span.quiet", "missing") : [value(result.value, result.unit), " ", standardError(result.stderr)];
  return h(
    "article.result",
    h("header", h("h3", name), h("p.outcome", outcome), h("p.quiet", about)),
    gap ? h("p.notice", sentence(gap), ` Only a result from ${evaluator} can fill this gap.`) : resultFacts(result),
    propose(name, { test: id }),
  );
}

function asideEntry(result, propose) {
  const line = h("span.line", h("span", resultName(result)), value(result.value, result.unit));
  const link = propose(`${result.test}, set aside`, { test: result.key.test, row: result.key.row });
  return h("details.aside", h("summary", line, h("span.why", sentence(result.reason))), resultFacts(result), link);
}

function history(entries, root) {
  const change = (told) =>
    h("li", h("span.line", h("span", h("b", VERBS[told.change]), " ", resultName(told)), h("span", changedValue(told))), changeNotes(told));
  const entry = ({ release, date, standing, events, changes }) =>
    h(
      "article.result",
      h(
        "header",
        h("h3", h("a", { href: `${root}changelog/#${encodeURIComponent(release)}` }, `Release ${release}`)),
        standing && h("p", scoreAndRank(standing), standing.fallback && h("span.quiet", `, ${LABEL}`)),
        h("p.quiet", [`In effect from ${date}.`, ...events].join(" ")),
      ),
      changes.length > 0 &&
        h("details", h("summary", `Changes to its results: ${changes.length}`), h("ul.lines", changes.map(change))),
    );
  return section("History", "Each release that changed its evidence or moved it, newest first.", entries.map(entry));
}
