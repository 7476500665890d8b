// Two agents on one suite, task by task: the comparison that gates a pull request.

import { counted } from "../charts/notes.js";
import { headings } from "../fitness/standing.js";
import { followAddress, readAddress } from "../parts/address.js";
import { agentName } from "../parts/agents.js";
import { fill, h, section, waiting } from "../parts/dom.js";
import { figure } from "../parts/figures.js";
import { drawLazily } from "../parts/lazy.js";

/**
 * @typedef {{ agent: string, name: string, state: string, mark: string, url: string | null, page: string, certified: boolean }} Run
 * @typedef {{ passed: number, trials: number }} Passes
 * @typedef {{ id: string, name: string, must_pass: boolean, change: string, baseline: Passes, new: Passes }} Task
 * @typedef {{ name: string, baseline: string, new: string, change: string | null }} Spending
 * @typedef {{ runs: Run[], baseline: Run, agent: Run, notes: string[], fails: boolean, fell_beyond_chance: boolean, rose_beyond_chance: boolean, reasons: string[], findings: string[], tasks: Task[], spending: Spending[] }} Versus From `answers/versus.py`.
 * @typedef {Record<string, string>} State
 */

const GROUPS = { worse: "Worse", better: "Better", "not compared": "Not compared", same: "The same" };

/**
 * @param {(queries: object[], draw: (answer: Versus) => void) => unknown} show
 * @param {{ root: string }} settings
 */
export function open(show, { root }) {
  const [sides, slot] = ["sides", "versus"].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));
  /** @type {object} */
  let wanted;
  /** @type {((answer: Versus) => void) | undefined} */
  let updateSides;

  const ask = (/** @type {State} */ { agent, baseline }) => {
    const query = (wanted = { kind: "versus", suite: slot.dataset.suite, ...(agent && { agent }), ...(baseline && { baseline }) });
    if (document.documentElement.dataset.state === "verified") fill(slot, waiting("Comparing them"));
    show([query], (answer) => {
      if (query !== wanted) return;
      (updateSides ??= drawSides(sides, answer.runs, go))(answer);
      fill(slot, verdict(answer, root), tasks(answer), spending(answer));
    });
  };
  const go = followAddress(ask);
  ask(readAddress());
}

/**
 * Returns a function that sets the controls to an answer's two runs.
 * @param {HTMLElement} slot
 * @param {Run[]} runs
 * @param {(changes: State) => void} go
 */
function drawSides(slot, runs, go) {
  const options = () => runs.map(({ agent, name, state, mark }) => h("option", { value: agent }, name, state === "simulated" && ` (${mark})`));
  const [agent, baseline] = ["agent", "baseline"].map((id) => h("select", { id }, options()));
  const swap = h("button", { type: "button" }, "Swap them");
  let chosen = { agent: "", baseline: "" };
  const choose = (/** @type {typeof chosen} */ next) => ({ agent: agent.value, baseline: baseline.value } = chosen = next);
  const swapped = () => ({ agent: chosen.baseline, baseline: chosen.agent });
  swap.addEventListener("click", () => go(choose(swapped())));
  // Choosing the other side's agent swaps the two.
  const onChange = () => go(choose(agent.value === baseline.value ? swapped() : { agent: agent.value, baseline: baseline.value }));
  for (const select of [agent, baseline]) select.addEventListener("change", onChange);
  fill(slot, h("label", "Agent", agent), h("label", "Baseline", baseline), swap);
  return (/** @type {Versus} */ answer) => void choose({ agent: answer.agent.agent, baseline: answer.baseline.agent });
}

/**
 * @param {Versus} answer
 * @param {string} root
 */
function verdict({ agent, baseline, notes, fell_beyond_chance: fell, rose_beyond_chance: rose, fails, reasons, findings }, root) {
  const [one, other] = [agent, baseline].map((run) => agentName(run, root));
  const finding = fell || rose
    ? [one, " succeeds ", h("b", fell ? "less often" : "more often"), " than ", other, ", by more than chance explains."]
    : [one, " and ", other, " ", h("b", "cannot be told apart"), " by their success over all the tasks."];
  const list = (/** @type {string[]} */ lines) => lines.length > 0 && h("ul.findings", lines.map((line) => h("li", line)));
  return [
    section("The verdict", "Runs that cannot be told apart may still differ.", notes.map((note) => h("p.notice", note)), h("p.finding", { role: "status" }, finding), list(findings)),
    section(
      "As a gate",
      "What “proofboard fitness --baseline” would answer.",
      h("p", { "data-fails": String(fails) }, "A change from the baseline to the agent would ", h("b", fails ? "fail" : "pass"), "."),
      list(reasons),
    ),
  ];
}

/** A reader may land on any section, so each says whose figures it has, with their marks. */
const key = (/** @type {Run} */ agent, /** @type {Run} */ baseline) => h("p.why.sides-key", "Agent: ", agentName(agent), h("br"), "Baseline: ", agentName(baseline));

/** @param {Versus} answer */
function tasks({ agent, baseline, tasks: all }) {
  const passes = (/** @type {Passes} */ { passed, trials }) =>
    h("td", trials ? [figure("value", passed.toLocaleString("en")), h("span.quiet", ` of ${trials.toLocaleString("en")}`)] : h("span.quiet", "no trial"));
  const row = (/** @type {Task} */ task) =>
    h("tr", { "data-task": task.id }, h("th", { scope: "row" }, h("bdi", task.name), task.must_pass && [" ", h("span.state", "must pass")]), passes(task.new), passes(task.baseline));
  const groups = Object.entries(GROUPS).map(([change, title]) => {
    const [alike, body] = [all.filter((task) => task.change === change), h("tbody")];
    const more = drawLazily(body, alike, row);
    const summary = h("summary", `${title} `, h("span.count", counted(alike.length, "task")));
    const table = h("table.sum.tasks", headings("Task", "Agent", "Baseline"), body);
    return alike.length > 0 && h("details.group", { open: change !== "same" && "", "data-change": change }, summary, table, more);
  });
  return section("Task by task", "The trials that passed, with the largest change first. Any one task may differ by chance.", key(agent, baseline), groups);
}

/** @param {Versus} answer */
function spending({ agent, baseline, spending: amounts }) {
  const row = (/** @type {Spending} */ each) =>
    h("tr", h("th", { scope: "row" }, each.name), [each.new, each.baseline, each.change].map((printed) => h("td", printed && figure("value", printed))));
  const table = h("table.sum.tasks", headings("Mean", "Agent", "Baseline", "Change"), h("tbody", amounts.map(row)));
  return amounts.length > 0 && section("Cost and time", "They never decide the verdict: a cheaper run buys nothing back.", key(agent, baseline), table);
}
