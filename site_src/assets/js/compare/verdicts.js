// What the engine found for each pair of models.

import { h } from "../parts/dom.js";
import { modelName } from "../parts/names.js";

const FINDINGS = {
  ahead: (first, second) => [first, " is ", h("strong", "ahead"), " of ", second, "."],
  uncertain: (first, second) => [first, " ranks ahead of ", second, ", but the ", h("strong", "order is uncertain"), "."],
  level: (first, second) => [first, " and ", second, " are ", h("strong", "level"), "."],
  undecided: (first, second) => ["The board gives ", h("strong", "no overall order"), " for ", first, " and ", second, "."],
};

export function verdicts(comparison, root) {
  const model = (id) => comparison.models.find((each) => each.id === id);
  const plainName = (id) => modelName({ ...model(id), has_page: false });
  const obstacle = ({ model: id, words }) => [plainName(id), ` ${words}. `];
  const verdict = ({ pair, outcome, obstacles, why, shared }) =>
    h(
      "li",
      { "data-outcome": outcome },
      h("p.finding", FINDINGS[outcome](...pair.map((id) => modelName(model(id), root)))),
      shared && h("p.shared", testByTest(shared, pair.map(plainName))),
      h("p.why", obstacles.map(obstacle), why),
    );
  const decided = comparison.verdicts.some(({ outcome }) => outcome === "ahead");
  return h(
    "section",
    h("h2.spoken", "Verdicts"),
    h("ul.verdicts", comparison.verdicts.map(verdict)),
    decided && h("p.why", `A verdict is about ${comparison.custom ? "your own" : "the board's"} sum on today's evidence. It is no test of statistical significance, and a revision can change it.`),
  );
}

/** What the tests that both have do say, whatever the sum does. */
function testByTest({ tests, better }, names) {
  if (tests === 0) return "They have none of these tests in common.";
  const all = tests === 1 ? "the one test that both have" : tests === 2 ? "both tests that they share" : `all ${tests} tests that both have`;
  if (better.includes(tests)) return [names[better.indexOf(tests)], ` has the better value on ${all}.`];
  if (!better.some(Boolean)) return `Their values are equal on ${all}.`;
  return [`Of the ${tests} tests that both have, `, names[0], ` has the better value on ${better[0] || "none"}, and `, names[1], ` on ${better[1] || "none"}.`];
}
