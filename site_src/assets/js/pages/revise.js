// Proposing a revision. The address only picks a row of the verified evidence: none of its text is shown.

import { boardFile, isInBoard } from "../parts/board-file.js";
import { resultName } from "../parts/changes.js";
import { fill, h, outsideLink, section, sentence } from "../parts/dom.js";
import { value } from "../parts/figures.js";
import { modelName } from "../parts/names.js";
import { bare, numberObjection, sameNumber, sourceObjections } from "../parts/objections.js";
import { command, newIssue } from "../parts/proposal.js";
import { resultFacts } from "../parts/result.js";

export function open(show, { root }) {
  const slot = document.getElementById("proposal");
  const asked = new URLSearchParams(location.search);
  show([{ kind: "model", model: asked.get("model") ?? "" }], (receipt) => {
    const subject = receipt?.tests && find(receipt, asked.get("test"), asked.get("row"));
    const lost = h("p.notice", "This address names no value that the board shows. Pick a model on ", h("a", { href: root }, "the board"), ", and follow “Propose a revision” beside a value.");
    fill(slot, subject ? [standing(receipt.model, subject, root), proposal(receipt, subject, slot.dataset.repository, show)] : lost);
  });
}

function find({ tests, set_aside: setAside }, testId, row) {
  const test = tests.find(({ id }) => id === testId);
  if (row === null) return test && { test, result: test.result };
  const result = [test?.result, ...setAside].find((each) => each?.key.test === testId && each.key.row === row);
  return result && { test, result };
}

function standing(model, { test, result }, root) {
  const title = h("h3", modelName(model, root), " · ", result ? resultName(result) : test.name);
  const outcome = h("p.outcome", result ? value(result.value, result.unit) : h("span.quiet", "missing"));
  const why = result ? result.reason && `set aside: ${result.reason}` : test.gap;
  const facts = result && resultFacts({ ...result, components: [] });
  return section("As it stands", "From the evidence that your browser has just checked.", h("article.result", h("header", title, outcome), why && h("p.notice", sentence(why)), facts));
}

function proposal({ model, choices }, { test, result }, repository, show) {
  const homes = result ? [result.source.url] : test.publishes_at;
  if (homes.every(isInBoard)) {
    const words = [result ? "This value is read from " : "Results on this test are read from ", boardFile(homes[0]), ". Edit it there, and open a pull request."];
    return section("Your proposal", "", h("p.notice", words));
  }
  if (!test) {
    const words = "The command takes only the methodology's tests. To revise this row, write a draft release by hand.";
    return section("Your proposal", "", h("p.notice", words), elsewhere(repository, model.id, result.key.test, [resultName(result)]));
  }
  const revised = result?.by_hand ? null : result;
  const { form, read, objection } = fields(test, revised, choices, sourceObjections(show, update));
  const [line, status, other] = [h("code"), h("span.quiet", { role: "status" }), h("div")];
  const copy = h("button", { type: "button" }, "Copy the command");
  function update() {
    const refusal = objection();
    const wanting = form.querySelector(":is(input, select):invalid");
    fill(line, refusal ? "# Nothing to draft yet." : command({ model: model.id, test: test.id, ...read() }));
    copy.disabled = Boolean(refusal || wanting);
    status.textContent = refusal || (wanting ? `Still needed: ${wanting.title}.` : "");
    fill(other, !refusal && elsewhere(repository, model.id, test.id, [line.textContent]));
  }
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  copy.addEventListener("click", async () => {
    getSelection().selectAllChildren(line);
    // On plain HTTP there is no clipboard to write to.
    const copied = await navigator.clipboard?.writeText(line.textContent).then(() => true, () => false);
    status.textContent = copied ? "Copied." : "Selected. Now copy it.";
  });
  update();
  const beside = "The command cannot name this row: to change it, write a draft release by hand. The form below proposes the evaluator's own result for the current version instead.";
  return [
    section("Your proposal", `Exactly as ${test.evaluator} prints it (${test.range}).`, result && !revised && h("p.notice", beside), form),
    section("The command", "Quoted for bash, zsh or Git Bash.", h("pre.command", line), h("p.actions", copy, status), other),
  ];
}

/** The form, a function that reads it, and one that says why it cannot be drafted. What is not typed yet reads as a placeholder. */
function fields(test, revised, { settings, served: servings }, objectionToSource) {
  const objections = new Map();
  const field = (words, control) => h("div.field", h("label", h("span", words), control), objections.get(control)?.said);
  const input = (title, more, objectTo) => {
    const control = h("input", { title, required: "", autocomplete: "off", ...more });
    if (objectTo) {
      const said = h("p.objection", { id: `objection-${objections.size}` });
      control.setAttribute("aria-describedby", said.id);
      objections.set(control, { said, objectTo });
    }
    return control;
  };
  const number = (name, printed) => input(`${name} as a number`, { value: printed }, (text) => numberObjection(text, test) || stands(text));
  const select = (options, more = {}) => h("select", more, options.map(([option, words]) => h("option", { value: option }, words)));
  const typed = (control, placeholder) => control.value.trim() || placeholder;
  const typedNumber = (control, placeholder) => bare(control.value, test) || placeholder;

  const printed = new Map(revised?.components.flatMap(({ values }) => values));
  const components = test.components.map((name) => [name, number(name, printed.get(name))]);
  const single = components.length === 0 && number("the value");
  const reason = input("a reason", { pattern: String.raw`.*\S.*`, maxlength: 1000 });
  const url = input("the source's address", { type: "url" }, (text) =>
    objectionToSource({ test: test.id, url: text, ...(revised && !correction.checked && { replaces: revised.source.url }) }),
  );
  const setting = !revised && settings.length > 0 && select([["", "Choose…"], ...settings.map((name) => [name, name])], { title: "the setting that was run", required: "" });
  const served = !revised && servings.length > 0 && select([["", "not stated"], ...servings]);
  const correction = revised ? h("input", { type: "checkbox" }) : null;

  const form = h(
    "form.proposal",
    single ? field(revised ? "New value" : "Value", single) : h("div.numbers", components.map(([name, control]) => field(name, control))),
    field("Reason", reason),
    field(revised ? "Source of the new value" : "Source", url),
    setting && field("Setting", setting),
    served && field("Served", served),
    correction && h("label.tick", correction, "The board copied it wrongly. The evaluator has changed nothing, so the source can stay."),
  );
  // Only a value that the board copied wrongly can keep its source unasked.
  const sameSource = () => Boolean(revised) && typed(url, correction.checked && revised.source.url) === revised.source.url;
  // The same value from a new address is a revision: of its source.
  const stands = (text) =>
    single && sameSource() && sameNumber(bare(text, test), revised.value) ? "The board already has this value, from this source." : "";
  const componentsStand = () =>
    !single && sameSource() && components.every(([name, control]) => sameNumber(typedNumber(control), printed.get(name)));
  const objection = () => {
    url.required = !correction?.checked;
    const all = [...objections].map(([control, { said, objectTo }]) => {
      const words = typed(control) ? objectTo(typed(control)) : "";
      control.setAttribute("aria-invalid", Boolean(words));
      fill(said, words || null);
      return words ?? "Checking the source…";
    });
    return all.find(Boolean) || (componentsStand() ? "The board already has these components, from this source. Change one." : "");
  };
  const changedComponents = () => {
    const all = components.map(([name, control]) => [name, typedNumber(control, "N")]);
    const changed = all.filter(([name, now]) => now !== printed.get(name));
    return (changed.length > 0 ? changed : all).map((pair) => pair.join("=")).join(",");
  };
  const read = () => ({
    value: single ? typedNumber(single, "VALUE") : changedComponents(),
    reason: typed(reason, "REASON"),
    setting: revised ? revised.setting : setting && typed(setting, "SETTING"),
    served: revised ? revised.key.served : served && served.value,
    url: sameSource() ? null : typed(url, "URL"),
    correction: correction?.checked,
  });
  return { form, read, objection };
}

function elsewhere(repository, model, test, lines) {
  if (!repository) return null;
  const issue = newIssue(repository, `Revise ${model} on ${test}`, lines);
  return h("p", "No terminal? ", issue ? outsideLink(issue, "Open an issue with this filled in") : outsideLink(repository, "Tell the maintainers at the repository"), ".");
}
