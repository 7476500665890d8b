// A model's receipt: its figures, the sum behind its score, and every row of evidence about it.

import { changedValue, changeNotes, resultName, rulingInWords } from "../parts/changes.js";
import { fill, h, section, sentence, spoken, withAttributes } from "../parts/dom.js";
import { factSheet } from "../parts/fact-sheet.js";
import { bar, figure, score, scoreAndRank, standardError, value } from "../parts/figures.js";
import { LABEL, onDay, rowAnchor } from "../parts/names.js";
import { markPast, showEdition } from "../parts/past.js";
import { interval, resultFacts, shownCell, testName } from "../parts/result.js";

const MOST_GAPS_NAMED = 4;
const VERBS = {
  added: "Added",
  revised: "Revised",
  withdrawn: "Withdrawn",
  starts_counting: "Started counting",
  stops_counting: "Stopped counting",
};

export function open(show, { root }) {
  const slot = document.getElementById("receipt");
  const release = new URLSearchParams(location.search).get("release");
  // Today's answer is likely kept, under the query that names no release.
  const day = release && release !== slot.dataset.latest && { release };
  show([{ kind: "model", model: slot.dataset.id, ...day }], (receipt) => {
    if (receipt.past) showEdition(receipt.edition);
    // The heading was written for today, and the label may be due on that day alone.
    if (receipt.model.fallback && !document.querySelector("h1 .label")) document.querySelector("h1").append(" ", h("span.label", LABEL));
    if (receipt.past) markPast(receipt.past.release, root);
    fill(
      slot,
      receipt.note && h("p.notice", receipt.note),
      receipt.past && past(receipt.past, root),
      receipt.not_yet && section("Not yet entered", "", h("p.notice", "This model came on the board in a later release.")),
      receipt.removed && removed(),
      receipt.hold && held(receipt.hold),
      receipt.tests && whyNoRank(receipt, root),
      receipt.tests && standings(receipt, root),
      receipt.facts && named("facts", section("Facts", `${receipt.past ? "As on record that day. " : ""}They are never scored.`, factSheet(receipt.facts))),
      receipt.shown?.length > 0 && named("shown", section("Other columns", "As the evaluator printed them. They are never scored.", shown(receipt.shown))),
      receipt.tests && evidence(receipt, root),
      receipt.history.length > 0 && history(receipt.history, root),
    );
    // The browser looked for the anchor before it was drawn. After Back or a reload, it knows the place better.
    const arrived = performance.getEntriesByType("navigation")[0]?.type === "navigate";
    if (arrived) document.getElementById(location.hash.slice(1))?.scrollIntoView();
  });
}

const named = (id, element) => withAttributes(element, { id });

const shown = (cells) => h("dl.sheet", cells.map(([column, text]) => h("div", h("dt", column), h("dd", shownCell(text)))));

function past({ release, effective, methodology }, root) {
  return h(
    "p.notice",
    { id: "past" },
    h("b", "Past figures."),
    " As this model stood after ",
    h("a", { href: `${root}changelog/#${encodeURIComponent(release)}` }, `release ${release}`),
    `, on ${effective}, under methodology ${methodology}. See `,
    h("a", { href: root + onDay(release) }, "that day's board"),
    ", or ",
    h("a", { href: "./" }, "go to today's figures"),
    ".",
  );
}

const removed = () =>
  section("Removed", "", h("p.notice", "This model left the board, and with that its score and rank. Its history gives the reason."));

const held = (hold) => section("Held", "While a hold stands, no page shows a figure for this model.", rulingInWords(hold));

function whyNoRank({ past: day, standings: [overall], tests }, root) {
  const gaps = tests.filter((test) => test.part && test.gap);
  if (overall.rank || !gaps.length) return null;
  const names = gaps.slice(0, MOST_GAPS_NAMED).map((test) => testName(test, root, day?.release));
  if (gaps.length > names.length) names.push(`${gaps.length - names.length} more`);
  const listed = names.map((name, at) => [at > 0 && (at === names.length - 1 ? " and " : ", "), name]);
  return h("p.notice", { id: "no-rank" }, h("b", "No rank."), " It has no result that counts for ", listed, ".", gaps.length === 1 && ` ${sentence(gaps[0].gap)}`);
}

function standings({ model, past: day, standings: all }, root) {
  const onBoard = ({ id }) => `${root}${onDay(day?.release, { view: id })}#${rowAnchor(model.id)}`;
  const canCompare = !day && document.querySelector('#pages a[href$="/compare/"]');
  return [
    h("ul.standings", all.map((standing) => standingTile(standing, all[0], onBoard(standing)))),
    canCompare && h("p.onward", h("a", { href: `${root}compare/?${new URLSearchParams({ models: model.id })}` }, "Compare with other models")),
  ];
}

function evidence({ model, past: day, standings: [overall], sum, tests, set_aside: setAside }, root) {
  const early = h("p", `${overall.unit.bounded ? "Too many tests are missing for any figure" : "A test is missing, so there is no figure"}. The results that exist are below.`);
  const link = (test) => testName(test, root, day?.release);
  // Only today's evidence can be revised.
  const propose = (name, which) => {
    const href = `${root}revise/?${new URLSearchParams({ model: model.id, ...which })}`;
    return !day && h("p.propose", h("a", { href }, "Propose a revision", spoken(` of ${name}`)));
  };
  return [
    named("sum", section("The sum", "Each test's value, times its weight. Only the total is rounded for the score.", sum ? sumTable(sum, overall, link) : early)),
    section("Each test", "The result that counts, and where it comes from. Digits past the fourth decimal are set small.", tests.map((test) => testEntry(test, propose, link))),
    setAside.length > 0 &&
      section("Set aside", "These rows are in the evidence, and add nothing to any figure.", setAside.map((result) => asideEntry(result, propose))),
  ];
}

function standingTile(standing, overall, href) {
  // An at-least figure never stands under the score's name.
  const name = standing === overall && standing.status === "at_least" ? "Overall" : standing.name;
  // A side board can carry the label when the page's heading does not.
  const label = standing.fallback && !overall.fallback && `, ${LABEL}`;
  return h(
    "li",
    h("a", { href }, name),
    score(standing),
    standing.figure !== null && standing.unit.has_bar && bar(standing, 100),
    h("small", standing.rank ? ["Rank ", figure("rank", standing.rank)] : "Not ranked", label, standing === overall && standing.unit.lowest_best && " · lower is better"),
  );
}

function sumTable({ terms, total, exact }, overall, link) {
  const term = ({ id, name, missing, value: factor, weight, sign, points }) =>
    h(
      "tr",
      h("th", { scope: "row" }, link({ id, name })),
      h("td", missing && (factor ? h("span.quiet.stand-in", "missing, so ") : h("span.quiet", "missing")), factor && figure("factor", factor)),
      h("td", h("span.quiet", "× "), weight),
      h("td", points === null ? h("span.quiet", "nothing") : [h("span.quiet", `${sign} `), figure("points", points)]),
    );
  const foot = (words, outcome) => h("tr", h("th", { scope: "row", colspan: 2 }, words), h("td", { colspan: 2 }, outcome));
  const [added, rounded] = overall.status === "ranked" ? ["Total", "Rounded half up"] : overall.unit.lowest_best ? ["Total at worst", "Rounded up"] : ["Total so far", "Rounded down"];
  const shortened = "The score is worked out with every digit. Here a term is shortened, up or down by less than 1 in its last place, so that the column adds up as printed.";
  return [
    h(
      "table.sum",
      h("thead", h("tr", ["Test", overall.unit.name ? "Value" : "Out of 100", "Weight", "Adds"].map((words) => h("th", { scope: "col" }, words)))),
      h("tbody", terms.map(term)),
      h("tfoot", foot(added, figure("total", total)), foot(rounded, score(overall))),
    ),
    !exact && h("p.why", shortened),
  ];
}

function testEntry(test, propose, link) {
  const { id, name, version, evaluator, part, range, unit, gap, result } = test;
  const details = [part !== name && (part ?? "Side board only"), `run by ${evaluator}`, `version ${version}`, !unit && range];
  const about = details.filter(Boolean).join(" · ");
  const outcome = gap ? h("span.quiet", "missing") : [value(result.value, result.unit), " ", interval(result.interval) ?? standardError(result.stderr)];
  return h(
    "article.result",
    h("header", h("h3", link(test)), h("p.outcome", outcome), h("p.quiet", about)),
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
        h("p.quiet", [`In effect from ${date}.`, ...events].join(" "), " ", h("a", { href: onDay(release) }, "This page on that day", spoken(`, release ${release}`))),
      ),
      changes.length > 0 &&
        h("details", h("summary", `Changes to its results: ${changes.length}`), h("ul.lines", changes.map(change))),
    );
  return section("History", "Each release that changed its evidence or moved it, newest first.", entries.map(entry));
}
