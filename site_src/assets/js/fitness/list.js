// One list of the fitness board: a row for each agent, a column for each component.

import { agentName } from "../parts/agents.js";
import { h, spoken } from "../parts/dom.js";
import { bar, figure, score } from "../parts/figures.js";
import { drawLazily } from "../parts/lazy.js";
import { sideways } from "../parts/sideways.js";
import { COMPONENTS, gaps, share } from "./components.js";

export function agentTable(rows, caption, root) {
  const body = h("tbody");
  const more = drawLazily(body, rows, (row) => agentRow(row, root));
  const column = (kind, words) => h(`th.${kind}`, { scope: "col" }, words);
  const components = Object.values(COMPONENTS).map((name) => column("test", name));
  const head = h("thead", h("tr", column("rank", "Rank"), column("model", "Agent"), column("total", "Out of 100"), components));
  return [sideways(h("table.board", h("caption.spoken", caption), head, body), caption, "columns"), more];
}

function agentRow(row, root) {
  return h(
    `tr.${row.status}`,
    { "data-agent": row.agent, "data-status": row.status, "data-verified-state": row.state },
    h("td.rank", row.rank ? figure("rank", row.rank) : spoken("Not ranked")),
    h("th.model", { scope: "row" }, agentName(row, root), gaps(row)),
    h("td.total", h("div", score(row), row.figure !== null && bar(row, 100))),
    Object.keys(COMPONENTS).map((name) => h("td.test", share(row.components[name]))),
  );
}
