// The top of an agent's page, and the pieces that its certificate's page shares.

import { counted } from "../charts/notes.js";
import { runMark } from "../parts/agents.js";
import { h } from "../parts/dom.js";
import { bar, figure, score } from "../parts/figures.js";
import { caveat, COMPONENTS, conditions, gaps, share } from "./components.js";

export const WHAT_RAN = {
  simulated: "Nothing. The trials come from a seeded stand-in, and tell nothing of any real agent.",
  recorded: "Someone else's harness. This board read its log, and ran nothing.",
  real_llm: "A model, called through a chat API, as its log says.",
  live_endpoint: "An agent, called at its own address, as its log says.",
  sandboxed: "A program, run in a sandbox on a fresh copy of each task's files, as its log says.",
};

export function standingTiles(standing, root) {
  const { measured, certainly_ahead: ahead } = standing;
  const among = ` of ${measured.toLocaleString("en")} fully measured${standing.state === "simulated" ? ", all simulated" : ""}`;
  const passedBy = ahead > 0 && `. ${counted(ahead, "agent")} with a gap ${ahead === 1 ? "is" : "are"} certainly ahead.`;
  const rank = standing.rank ? ["Rank ", figure("rank", standing.rank), among, passedBy] : "Not ranked";
  const component = ([id, name]) => h("li", h("b", name), share(standing.components[id]));
  const total = h("li", h("b", "Out of 100"), score(standing), caveat(standing), standing.figure !== null && bar(standing, 100), h("small", rank), h("p", runMark(standing, root)));
  const tiles = h("ul.standings", total, standing.figure !== null && Object.entries(COMPONENTS).map(component));
  return h("div.summary", { "data-agent": standing.agent, "data-verified-state": standing.state }, tiles, conditions(standing), gaps(standing));
}

/** `facts({Name: value})`, leaving out those with no value. */
export const facts = (values) => h("dl.facts", Object.entries(values).map(([name, value]) => value && [h("dt", name), h("dd", value)]));

export const headings = (...columns) => h("thead", h("tr", columns.map((words) => h("th", { scope: "col" }, words))));
