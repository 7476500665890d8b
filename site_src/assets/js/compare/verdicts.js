// What the engine found for each pair of models.

import { h } from "../parts/dom.js";
import { modelName } from "../parts/names.js";

const FINDINGS = {
  ahead: (first, second) => [first, " is ", h("strong", "certainly ahead"), " of ", second, "."],
  uncertain: (first, second) => [first, " ranks ahead of ", second, ", but the ", h("strong", "order is uncertain"), "."],
  level: (first, second) => [first, " and ", second, " are ", h("strong", "level"), "."],
  undecided: (first, second) => ["The evidence ", h("strong", "does not decide"), " between ", first, " and ", second, "."],
};

export function verdicts(comparison, root) {
  const model = (id) => comparison.models.find((each) => each.id === id);
  const obstacle = ({ model: id, words }) => [modelName({ ...model(id), has_page: false }), ` ${words}. `];
  const verdict = ({ pair, outcome, obstacles, why }) =>
    h(
      "li",
      { "data-outcome": outcome },
      h("p.finding", FINDINGS[outcome](...pair.map((id) => modelName(model(id), root)))),
      h("p.why", obstacles.map(obstacle), why),
    );
  const decided = comparison.verdicts.some(({ outcome }) => outcome === "ahead");
  return h(
    "section",
    h("h2.spoken", "Verdicts"),
    h("ul.verdicts", comparison.verdicts.map(verdict)),
    decided && h("p.why", "A verdict is about the board's sum on today's evidence. It is no test of statistical significance, and a revision can change it."),
  );
}
