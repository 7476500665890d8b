// Coverage. The flags and the written reviews are in the HTML; the rest comes from the engine.

import { fill, h } from "../parts/dom.js";
import { group } from "../parts/group.js";
import { modelName } from "../parts/names.js";

export function open(show, { root }) {
  const model = ({ model: who, missing }) =>
    h("li", modelName(who, root), h("p.why", missing.length > 0 ? `Lacked ${missing.join(", ")}.` : "Had every test."));
  show([{ kind: "coverage" }], (coverage) => {
    fill(document.querySelector("#today [data-answer]"), today(coverage));
    for (const entry of document.querySelectorAll("[data-checkpoint]")) {
      const eligible = group("Eligible models", coverage.checkpoints[entry.dataset.checkpoint], model);
      fill(entry.querySelector("[data-answer]"), eligible ?? h("p.quiet", "No model was eligible."));
    }
    document.querySelector(":target")?.scrollIntoView();
  });
}

function today({ tests, eligible }) {
  const share = (missing, of) => (of ? h("span.unbroken", String(missing), h("span.quiet", ` of ${of}`)) : "none eligible");
  const row = (test) =>
    h(
      "tr",
      h("th", { scope: "row" }, test.name, " ", h("small", test.evaluator)),
      h("td.number", share(test.today, eligible.today)),
      h("td.number", test.flagged && [h("span.state", "Would be flagged"), " "], share(test.next, eligible.next)),
    );
  const head = [h("th", { scope: "col" }, "Test"), ["Missing today", "At the next checkpoint"].map((words) => h("th.number", { scope: "col" }, words))];
  return h("table", h("thead", h("tr", head)), h("tbody", tests.map(row)));
}
