// The fitness board. Each suite's frame is in the HTML, and its two lists come from the engine.

import { reliabilityChart } from "../charts/reliability.js";
import { spreadChart } from "../charts/spread.js";
import { agentTable, leaderInWords, orderInWords } from "../fitness/list.js";
import { tellWhetherOpen } from "../fitness/secrecy.js";
import { revealedTasks } from "../fitness/tasks.js";
import { runMark } from "../parts/agents.js";
import { holdPlace } from "../parts/arriving.js";
import { fill, h } from "../parts/dom.js";

export function open(show, { root }) {
  tellWhetherOpen();
  holdPlace();
  show([{ kind: "fitness" }], (suites) => {
    for (const slot of document.querySelectorAll("[data-list]")) {
      const { suite, list, name } = slot.dataset;
      fill(slot, drawList(suites[suite][list], name, root));
    }
    for (const slot of document.querySelectorAll("[data-revealed]")) fill(slot, revealedTasks(suites[slot.dataset.revealed].revealed));
  });
}

function drawList(list, name, root) {
  const [first] = list.rows;
  const panel = (title, drawn) => h("div", h("h4", title, first.state === "simulated" && [" ", runMark(first, root)]), drawn);
  return [
    leaderInWords(list, root),
    orderInWords(list),
    agentTable(list, name, root),
    h(
      "div.panels",
      panel("Reliability against success", reliabilityChart(list.rows, name, root)),
      list.spread.length > 0 && panel("What decides the order", spreadChart(list, name)),
    ),
  ];
}
