// One list of the fitness board: a row for each agent, a column for each component.

import { counted } from "../charts/notes.js";
import { agentName } from "../parts/agents.js";
import { h, spoken } from "../parts/dom.js";
import { bar, figure, score } from "../parts/figures.js";
import { drawLazily } from "../parts/lazy.js";
import { sideways } from "../parts/sideways.js";
import { caveat, COMPONENTS, conditions, gaps, share } from "./components.js";

/** Who has the highest figure, which need not be who has rank 1. */
export function leaderInWords({ rows }, root) {
  const [first] = rows;
  if (first.figure === null) return null;
  const level = rows.filter((row) => row.figure === first.figure).length - 1;
  const verb = level ? ` and ${counted(level, "other agent")} show` : " has";
  return h("p.finding", agentName(first, root), verb, " the highest figure, ", score(first), first.caveat && `, and ${first.caveat}`, ".");
}

/** Why the rows stand as they do, for above the table. */
export function orderInWords({ rows, measured, above_first_rank: above }) {
  const has = (status) => rows.some((row) => row.status === status);
  return h(
    "p.order",
    measured > 0 && `A rank is out of ${measured.toLocaleString("en")} fully measured. `,
    has("at_least") && "An “at least” figure has a gap, so it may be higher and gets no rank. ",
    above > 0 && h("b", `Even so, ${counted(above, "such agent")} ${above === 1 ? "is" : "are"} ahead of rank 1. `),
    has("early") && "Early results have too few trials for a figure, and come last.",
  );
}

export function agentTable({ rows, measured }, caption, root) {
  const body = h("tbody");
  const more = drawLazily(body, rows, (row) => agentRow(row, measured, root));
  const column = (kind, words) => h(`th.${kind}`, { scope: "col" }, words);
  const components = Object.values(COMPONENTS).map((name) => column("test", name));
  const head = h("thead", h("tr", column("rank", "Rank"), column("model", "Agent"), column("total", "Out of 100"), components));
  return [sideways(h("table.board", h("caption.spoken", caption), head, body), caption, "columns"), more];
}

function agentRow(row, measured, root) {
  return h(
    `tr.${row.status}`,
    { "data-agent": row.agent, "data-status": row.status, "data-verified-state": row.state },
    h("td.rank", row.rank ? [figure("rank", row.rank), h("small", ` of ${measured.toLocaleString("en")}`, spoken(" fully measured"))] : spoken("Not ranked")),
    h("th.model", { scope: "row" }, agentName(row, root), conditions(row), gaps(row)),
    h("td.total", h("div", score(row), row.figure !== null && bar(row, 100)), caveat(row)),
    Object.keys(COMPONENTS).map((name) => h("td.test", share(row.components[name]))),
  );
}
