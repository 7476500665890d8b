// An agent on one suite: its figures, the sum behind them, each task, and where its trials come from.

import { passesChart } from "../charts/passes.js";
import { badgeToEmbed } from "../fitness/badge.js";
import { caveat, COMPONENTS, share } from "../fitness/components.js";
import { tellWhetherOpen } from "../fitness/secrecy.js";
import { facts, headings, standingTiles, WHAT_RAN } from "../fitness/standing.js";
import { taskTable, trialGrid } from "../fitness/tasks.js";
import { agentName, runChangeNotes, runMark } from "../parts/agents.js";
import { fill, h, outsideLink, section } from "../parts/dom.js";
import { figure, score } from "../parts/figures.js";

export function open(show, { root }) {
  const slot = document.getElementById("receipt");
  const { suite, site } = slot.dataset;
  const agent = JSON.parse(slot.dataset.idJson);
  tellWhetherOpen();
  show([{ kind: "agent", suite, agent }], (answer) =>
    fill(slot, answer.standing ? live(answer, root, site) : withdrawn(), history(answer.history, root)),
  );
}

const withdrawn = () => section("Withdrawn", "", h("p.notice", "This run is no longer on the board, and has no figure. Its history gives the reason."));

function live({ standing, figures, tasks, source }, root, site) {
  // A reader may land on any section, so each one with a simulated figure says so.
  const marked = (title, about, ...body) => section(title, [about, standing.state === "simulated" && [" ", runMark(standing, root)]], body);
  return [
    standingTiles(standing, root),
    figures
      ? [
          marked("The sum", "Each component times its weight. You can check it by hand.", sumTable(figures.sum, standing)),
          marked("Again and again", "pass^k is the chance that k trials of a task all pass, averaged over the suite.", passesChart(figures.curve, standing)),
          marked("Agreement", "Shown, and never scored.", agreement(figures.agreement, standing)),
        ]
      : marked("The sum", "", h("p", "More than a third of the tasks have too few trials, so there is no figure. The trials that exist are below.")),
    marked("Where it is flaky", "A square for each trial. A log has no order, so passes are drawn first.", trialGrid(tasks)),
    marked("Each task", "A trial that ended in an error has failed. A task with too few trials counts 0.", taskTable(tasks)),
    section("Source", "Where the trials come from.", sourceFacts(source, standing, root)),
    section("Badge", "It follows the board with each release. It is a picture, so it links here, where the figures are checked.", badgeToEmbed(standing, root, site)),
  ];
}

function sumTable({ terms, total, exact }, standing) {
  const term = ({ component, share: printed, weight, points }) =>
    h(
      "tr",
      h("th", { scope: "row" }, COMPONENTS[component]),
      h("td", figure("value", printed)),
      h("td", h("span.quiet", "× "), String(weight)),
      h("td", h("span.quiet", "= "), figure("points", points)),
    );
  const foot = (words, ...outcome) => h("tr", h("th", { scope: "row", colspan: 2 }, words), h("td", { colspan: 2 }, outcome));
  const [added, rounded] = standing.status === "ranked" ? ["Total", "Rounded half up"] : ["Total so far", "Rounded down"];
  const outcome = h("tfoot", foot(added, figure("total", total)), foot(rounded, score(standing), caveat(standing)));
  return [
    h("table.sum", headings("Component", "Out of 1", "Weight", "Adds"), h("tbody", terms.map(term)), outcome),
    !exact && h("p.why", "The figure is worked out with every digit. Here a component is shortened, up or down by less than 1 in its last place, and keeps enough digits to give the same figure."),
  ];
}

function agreement(printed, { components }) {
  return h(
    "div.prose",
    h("p", h("b", share({ figure: printed, at_least: components.success.at_least })), " is the chance that three trials of a task end the same way, whether they pass or fail."),
    h("p", "Some boards call this reliability. But an agent that fails every time agrees with itself perfectly, and would get 30 points for it. So this board scores pass^3, where only passing counts."),
  );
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
