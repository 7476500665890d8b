// An agent on one suite: its figures, the sum behind them, each task, and where its trials come from.

import { counted } from "../charts/notes.js";
import { passesChart } from "../charts/passes.js";
import { badgeToEmbed } from "../fitness/badge.js";
import { amountsInWords, COMPONENTS, share } from "../fitness/components.js";
import { facts, headings, standingTiles } from "../fitness/standing.js";
import { agentName, runChangeNotes, runMark } from "../parts/agents.js";
import { fill, h, outsideLink, section, sentence } from "../parts/dom.js";
import { figure, score } from "../parts/figures.js";
import { drawLazily } from "../parts/lazy.js";

const WHAT_RAN = {
  simulated: "Nothing. The trials come from a seeded stand-in, and tell nothing of any real agent.",
  recorded: "Someone else's harness. This board read its log, and ran nothing.",
  real_llm: "A model, called through a chat API, as its log says.",
  live_endpoint: "An agent, called at its own address, as its log says.",
};

export function open(show, { root }) {
  const slot = document.getElementById("receipt");
  const { suite, site } = slot.dataset;
  const agent = JSON.parse(slot.dataset.idJson);
  show([{ kind: "agent", suite, agent }], (answer) =>
    fill(slot, answer.standing ? live(answer, root, site) : withdrawn(), history(answer.history, root)),
  );
}

const withdrawn = () => section("Withdrawn", "", h("p.notice", "This run is no longer on the board, and has no figure. Its history gives the reason."));

function live({ standing, figures, tasks, source }, root, site) {
  // A reader may land on any section, so each one with a simulated figure says so.
  const marked = (title, about, ...body) => section(title, [about, standing.state === "simulated" && [" ", runMark(standing, root)]], body);
  const exact = "The sum is exact, and only the total is rounded. The terms are shortened here, to be read.";
  return [
    standingTiles(standing, root),
    figures
      ? [
          marked("The sum", exact, sumTable(figures.sum, standing)),
          marked("Again and again", "pass^k is the chance that k trials of a task all pass, averaged over the suite.", passesChart(figures.curve, standing)),
          marked("Agreement", "Shown, and never scored.", agreement(figures.agreement, standing)),
        ]
      : marked("The sum", "", h("p", "More than a third of the tasks have too few trials, so there is no figure. The trials that exist are below.")),
    marked("Each task", "A trial that ended in an error has failed. A task with too few trials counts 0.", taskTable(tasks)),
    section("Source", "Where the trials come from.", sourceFacts(source, standing, root)),
    section("Badge", "It follows the board with each release. It is a picture, so it links here, where the figures are checked.", badgeToEmbed(standing, root, site)),
  ];
}

function sumTable(terms, standing) {
  const term = ({ component, weight, points }) =>
    h(
      "tr",
      h("th", { scope: "row" }, COMPONENTS[component]),
      h("td", share(standing.components[component])),
      h("td", h("span.quiet", "× "), String(weight)),
      h("td", h("span.quiet", "= "), figure("points", points)),
    );
  const rounded = standing.status === "ranked" ? "Total, rounded half up" : "Total so far, rounded down";
  const total = h("tr", h("th", { scope: "row", colspan: 2 }, rounded), h("td", { colspan: 2 }, score(standing)));
  return h("table.sum", headings("Component", "Out of 1", "Weight", "Adds"), h("tbody", terms.map(term)), h("tfoot", total));
}

function agreement(printed, { components }) {
  return h(
    "div.prose",
    h("p", h("b", share({ figure: printed, at_least: components.success.at_least })), " is the chance that three trials of a task end the same way, whether they pass or fail."),
    h("p", "Some boards call this reliability. But an agent that fails every time agrees with itself perfectly, and would get 30 points for it. So this board scores pass^3, where only passing counts."),
  );
}

function taskTable(tasks) {
  const row = ({ id, trials, passed, errors, measured, unknown, components }) => {
    const notes = [!measured && "too few trials", unknown.length > 0 && `unknown ${amountsInWords(unknown)}`, errors > 0 && counted(errors, "error")];
    const note = notes.filter(Boolean).join(", ");
    const cell = (name) => h("td", components ? share(components[name]) : h("span.quiet", measured ? "no figure" : "nothing"));
    return h(
      "tr",
      { "data-task": id },
      h("th", { scope: "row" }, h("bdi", id), note && h("p.why", sentence(note))),
      h("td", figure("value", passed), h("span.quiet", ` of ${trials}`)),
      ["reliability", "cost_efficiency"].map(cell),
    );
  };
  const body = h("tbody");
  const more = drawLazily(body, tasks, row);
  return [h("table.sum.tasks", headings("Task", "Passed", "pass^3", "Cost efficiency"), body), more];
}

function sourceFacts({ mode, note, trials, passed, trials_sha256: trialsDigest, suite_sha256: suiteDigest }, standing, root) {
  const certificate = h("a", { href: `${root}${standing.page}certificate/` }, "See its certificate");
  const cover = {
    verified: ["This run has one, signed by a key that the board allows. ", certificate, "."],
    unverified: standing.certified ? ["This run has one, but no key that the board allows has signed it. ", certificate, "."] : "This run has none.",
  };
  return [
    facts({
      Mark: runMark(standing, root),
      "What ran": WHAT_RAN[mode],
      Source: standing.url && outsideLink(standing.url),
      Note: note,
      Trials: [`${trials.toLocaleString("en")}, of which `, figure("value", passed.toLocaleString("en")), " passed. They are in ", h("a", { href: `${root}api/v1/trials.json` }, "trials.json"), "."],
      "Trials' digest": h("code", trialsDigest),
      "Suite's digest": h("code", suiteDigest),
    }),
    h("p.notice", "Nothing in a log shows that failures were left out of it. Only a certificate covers a whole run. ", cover[standing.state] ?? `A ${mode} run never gets one.`),
  ];
}

function history(changes, root) {
  const entry = (told) => {
    const release = h("a", { href: `${root}changelog/#${encodeURIComponent(told.release)}` }, `Release ${told.release}`);
    return h("li", h("span.line", h("span", agentName(told.run, root), ` was ${told.change}`), release), runChangeNotes(told));
  };
  return section("History", "Each release that changed this run, newest first.", h("ul.lines", changes.map(entry)));
}
