// The changelog. Each entry's date and summary are in the HTML, and its changes come from the engine.

import { agentName, runChangeNotes } from "../parts/agents.js";
import { holdPlace } from "../parts/arriving.js";
import { calibration } from "../parts/calibration.js";
import { changedValue, changeNotes, resultName, rulingInWords } from "../parts/changes.js";
import { modelName } from "../parts/names.js";
import { fill, h, waiting } from "../parts/dom.js";
import { fromTo, scoreAndRank } from "../parts/figures.js";
import { group } from "../parts/group.js";
import { whenNear } from "../parts/lazy.js";

const FIRST_ENTRIES = 5;
const ENTRIES_AT_ONCE = 10;
const MOST_MOVES_TOGETHER = 12;

export async function open(show, { root }) {
  const undrawn = new Set(document.querySelectorAll("[data-release]"));
  const draw = (some) => {
    for (const entry of some) {
      undrawn.delete(entry);
      // Until then the line at the top shows progress. A reader who has scrolled cannot see that line.
      if (isVerified()) fill(changesOf(entry), waiting("Working out what changed"));
    }
    return show(
      some.map((entry) => ({ kind: "release", release: entry.dataset.release })),
      (...answers) => some.forEach((entry, at) => fill(changesOf(entry), groups(answers[at], root, entry.dataset.release))),
    );
  };
  holdPlace();
  await draw([...undrawn].slice(0, FIRST_ENTRIES));
  for (const entry of undrawn) whenNear(entry, () => undrawn.has(entry) && draw([entry]));
  // A browser searches and prints only what is drawn, and cannot be made to wait. So the rest follow unasked.
  while (undrawn.size && isVerified()) {
    await new Promise((resolve) => setTimeout(resolve));
    await draw([...undrawn].slice(0, ENTRIES_AT_ONCE));
  }
}

const isVerified = () => document.documentElement.dataset.state === "verified";
const changesOf = (entry) => entry.querySelector("[data-answer]");

function groups({ calibration: calibrated, results, models, holds, lifts, moves, runs }, root, release) {
  const line = (model, what, outcome) =>
    h("span.line", h("span", modelName(model, root, release), what && [" · ", what]), outcome && h("span", outcome));
  const result = (told) => h("li", line(told.model, resultName(told), changedValue(told)), changeNotes(told));
  const ruling = (told) => h("li", line(told.model), rulingInWords(told));
  const place = (standing, otherwise) => (standing ? scoreAndRank(standing) : h("span.quiet", otherwise));
  const move = (told) => h("li", line(told.model, null, fromTo(place(told.old, "new"), place(told.new, "removed"))));
  const model = ({ model: who, reason, differences }) =>
    h(
      "li",
      line(who),
      reason && h("p.why", reason),
      differences.length > 0 && h("ul.differences", differences.map(([name, old, now]) => h("li", name, " ", fromTo(old, now)))),
    );
  const run = (told) => h("li", agentName(told.run, root), h("span.quiet", ` on ${told.run.suite}`), runChangeNotes(told));
  // One newcomer shifts every rank below it, which on a long board would bury those whose figures moved.
  const foldsAway = (told) => told.rank_only && moves.length > MOST_MOVES_TOGETHER;
  const modelsThatWere = (change) => models.filter((told) => told.change === change);

  const drawn = [
    calibrated && calibration(calibrated, root),
    group("Held", holds, ruling),
    group("Holds lifted", lifts, ruling),
    group("Who moved", moves.filter((told) => !foldsAway(told)), move, !calibrated),
    group("Moved in rank only", moves.filter(foldsAway), move, false),
    group("Results revised", results.revised, result, true),
    group("Results withdrawn", results.withdrawn, result, true),
    group("Started counting", results.starts_counting, result),
    group("Stopped counting", results.stops_counting, result),
    group("Results added", results.added, result),
    group("Models added", modelsThatWere("added"), model),
    group("Models revised", modelsThatWere("revised"), model),
    group("Models removed", modelsThatWere("withdrawn"), model),
    ["revised", "withdrawn", "added"].map((change) => group(`Runs ${change}`, runs.filter((told) => told.change === change), run)),
    group("Revisions that move no value or score", results.minor, result, false),
  ].flat();
  return drawn.some(Boolean) ? drawn : h("p.quiet", "No result changed, and nobody moved.");
}
