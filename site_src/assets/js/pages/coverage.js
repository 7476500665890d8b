// Coverage. The flags and the written reviews are in the HTML; the rest comes from the engine.

import { counted } from "../charts/notes.js";
import { holdPlace } from "../parts/arriving.js";
import { fill, h } from "../parts/dom.js";
import { group } from "../parts/group.js";
import { modelName } from "../parts/names.js";
import { testName } from "../parts/result.js";

export function open(show, { root }) {
  const model = ({ model: who, missing }) =>
    h("li", modelName(who, root), h("p.why", missing.length > 0 ? `Lacked ${missing.join(", ")}.` : "Had every test."));
  holdPlace();
  show([{ kind: "coverage" }], (coverage) => {
    fill(document.querySelector("#today [data-answer]"), today(coverage, root));
    fill(document.querySelector("#gaps [data-answer]"), onlyGaps(coverage.tests, root));
    for (const entry of document.querySelectorAll("[data-checkpoint]")) {
      const eligible = group("Eligible models", coverage.checkpoints[entry.dataset.checkpoint], model);
      fill(entry.querySelector("[data-answer]"), eligible ?? h("p.quiet", "No model was eligible."));
    }
  });
}

function onlyGaps(tests, root) {
  const gaps = tests.filter((test) => test.only_gap_of.length > 0);
  if (!gaps.length) return h("p", "No model is just one test short of a rank.");
  const lacking = (test) => group(`Lack only ${test.name}`, test.only_gap_of, (model) => h("li", modelName(model, root)), false);
  const finding = [testName(gaps[0], root), ` is the only gap of ${counted(gaps[0].only_gap_of.length, "model")}. No other test keeps more from a rank by itself.`];
  return [h("div.prose", h("p.finding", finding)), gaps.map(lacking)];
}

function today({ tests, eligible }, root) {
  const share = (missing, of) => (of ? h("span.unbroken", String(missing), h("span.quiet", ` of ${of}`)) : "none eligible");
  const row = (test) =>
    h(
      "tr",
      h("th", { scope: "row" }, testName(test, root), " ", h("small", test.evaluator)),
      h("td.number", share(test.today, eligible.today)),
      h("td.number", test.flagged && [h("span.state", "Would be flagged"), " "], share(test.next, eligible.next)),
    );
  const head = [h("th", { scope: "col" }, "Test"), ["Missing today", "At the next checkpoint"].map((words) => h("th.number", { scope: "col" }, words))];
  return h("table", h("thead", h("tr", head)), h("tbody", tests.map(row)));
}
