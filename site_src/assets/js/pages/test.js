// A test's page: every model's value, value against cost, the other settings, what is set aside, and who is missing.

import { bargainsChart } from "../charts/bargains.js";
import { counted } from "../charts/notes.js";
import { overlap, valuesTable, withError } from "../charts/values.js";
import { readAddress } from "../parts/address.js";
import { judgeAges, showAge } from "../parts/age.js";
import { holdPlace } from "../parts/arriving.js";
import { fill, h, sentence } from "../parts/dom.js";
import { value } from "../parts/figures.js";
import { drawLazily } from "../parts/lazy.js";
import { modelName } from "../parts/names.js";
import { markPast, showEdition } from "../parts/past.js";

export function open(show, { root }) {
  const slot = document.getElementById("results");
  const { release } = readAddress();
  judgeAges();
  holdPlace();
  show([{ kind: "test", test: slot.dataset.id, ...(release && { release }) }], (test) => {
    const name = (model) => modelName(model, root, test.past && test.release);
    if (test.past && release === test.release) showEdition(test.edition);
    showAge(test.age);
    fill(slot, when(test, release, root), [values, setAside, cost, settings, missing].map((draw) => draw(test, name)));
    if (test.past) markPast(test.release, root);
  });
}

const section = (id, title, about, ...body) =>
  h("section.split.charted", { id }, h("header", h("h2", h("a", { href: `#${id}` }, title)), h("p", about)), h("div", body));

function when({ release, past, version }, asked, root) {
  if (asked && asked !== release) return h("p.notice", `This address names a release that does not have this test. Here is release ${release}.`);
  const board = h("a", { href: `${root}?${new URLSearchParams({ release })}` }, `release ${release}`);
  const latest = asked && [" ", h("a", { href: location.pathname }, "See the latest"), "."];
  return past && h("p.notice", `These are the values for version ${version}, as they stood after `, board, ".", latest);
}

function values(test, name) {
  const { rows, lowest_best: lowestBest } = test;
  if (!rows.length) return section("values", "Results", "", h("p.notice", "No model has a result that counts yet.", uncounted(test, name)));
  const about = `${lowestBest ? "Lower is better. " : ""}Values are rounded alike. A model's page has each as printed, with its source.`;
  const source = rows.some((row) => row.interval) ? "interval, as printed, or else its standard error" : "standard error";
  const kind = rows.some((row) => row.stderr) ? source : "interval, as printed";
  const errors = rows.some((row) => row.reach)
    ? `Each error is the evaluator's own ${kind}. Where two overlap, the order of the two is uncertain. Errors that stand apart do not prove an order.`
    : "No error is on record for these values, so nothing here says how sure a gap is.";
  return section("values", "Results", about, h("p.finding", finding(test, name), uncounted(test, name)), h("p.why", errors), valuesTable(test, name));
}

function finding({ rows, unit, lowest_best: lowestBest }, name) {
  const [first, second] = rows;
  const [leader, runnerUp] = [first, second].map((row) => row && name(row.model));
  const lead = [` the ${lowestBest ? "lowest" : "highest"} value, `, value(first.value, unit), "."];
  const level = rows.filter((row) => row.value === first.value).length;
  if (level > 1) return [leader, " and ", level > 2 ? counted(level - 1, "other model") : runnerUp, " show", lead];
  const rival = rows.slice(1).find((row) => overlap(first, row));
  return [leader, " has", lead, rival && [" Its error overlaps that of ", name(rival.model), ", so the order of the two is uncertain."]];
}

/** A leader may lead only because a rival's row does not count. */
function uncounted({ set_aside: aside, unit, lowest_best: lowestBest }, name) {
  if (!aside.length) return null;
  const link = h("a", { href: "#set-aside" }, `${counted(aside.length, "value")} ${aside.length > 1 ? "are" : "is"} set aside`);
  const which = aside.length > 1 ? `, of which the ${lowestBest ? "lowest" : "highest"} is ` : ": ";
  return [" ", link, which, value(aside[0].value, unit), " for ", name(aside[0].model), "."];
}

function setAside({ set_aside: aside, unit }, name) {
  if (!aside.length) return null;
  const draw = (row) =>
    h("li", h("span.line", h("span", name(row.model), row.setting && h("span.quiet", ` · ${row.setting}`)), h("span", withError(row, unit))), h("p.why", sentence(row.reason)));
  const list = h("ul.lines");
  return section("set-aside", "Set aside", "These values are in the evidence, and add nothing to any figure.", list, drawLazily(list, aside, draw));
}

function cost({ rows: all, unit, lowest_best: lowestBest }, name) {
  const rows = all.filter((row) => row.cost);
  if (!rows.length) return null;
  const title = "Value against cost";
  const chart = {
    title,
    rows,
    up: { name: "Value", axis: `Value${unit && ", %"}${lowestBest ? ", lowest at the top" : ""}`, of: (row) => row.value, tell: (row) => value(row.value, unit), lowestBest },
    across: { name: "Cost", axis: "Cost in US$" },
    notes: ["The line follows the values, and takes no account of their errors.", rows.length < all.length && `Left out for an unknown cost: ${counted(all.length - rows.length, "model")}.`],
  };
  return section("cost", title, "The cost is the one that the evaluator published beside each result.", bargainsChart(chart, name));
}

function settings({ settings: models, unit }, name) {
  if (!models.length) return null;
  const run = (row, counts) => h(counts ? "li.counts" : "li", h("span.quiet", row.setting, counts && " (counted)"), " ", withError(row, unit));
  const draw = ({ model, counted: own, others }) =>
    h("li", h("div", name(model)), h("ul.runs", run(own, true), others.map((row) => run(row, false))));
  const list = h("ul.settings");
  const about = "Only one setting of a model counts, and it is not chosen by its values. The others add nothing to any figure.";
  return section("settings", "Other settings", about, list, drawLazily(list, models, draw));
}

function missing({ missing: gaps, held }, name) {
  const groups = [...gaps, ...(held.length ? [{ why: "on hold, so no value is shown", models: held }] : [])];
  const draw = ({ why, models }) => {
    const list = h("ul.names");
    const heading = h("h3", sentence(why).slice(0, -1), " ", h("span.count", models.length.toLocaleString("en")));
    return h("div.absent", heading, list, drawLazily(list, models, (model) => h("li", name(model))));
  };
  return section("missing", "Who is missing", "A missing result is not a result of 0.", groups.length ? groups.map(draw) : h("p", "Every model on the board has this test."));
}
