// Choosing models: a combobox that searches names, ids and providers, and a button to drop each choice.

import { fill, h, spoken } from "../parts/dom.js";
import { modelName } from "../parts/names.js";

const OFFERED = 8;

const folded = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const plainName = (model) => modelName({ ...model, has_page: false });

/** Draws into `home`, and calls `onChange(ids)`. `set(ids)` shows a choice that was made elsewhere. */
export function picker(home, { models, most }, onChange) {
  const byId = new Map(models.map((model) => [model.id, model]));
  const keys = new Map(models.map((model) => [model, [model.name, model.id, model.provider ?? ""].map(folded).join(" ")]));
  const hint = models.some((model) => model.provider) ? "Name or provider" : "Name";
  const input = h("input", {
    id: "pick",
    type: "text",
    role: "combobox",
    autocomplete: "off",
    spellcheck: "false",
    "aria-autocomplete": "list",
    "aria-controls": "offers",
    "aria-expanded": "false",
  });
  const list = h("ul", { id: "offers", role: "listbox", "aria-label": "Models" });
  const tally = h("p", { role: "status" });
  const popup = h("div.popup", { hidden: "" }, list, tally);
  const chips = h("ul.chips", { "aria-label": "Chosen models" });
  let [chosen, offered, active] = [[], [], -1];

  const activate = (at) => {
    active = at;
    for (const [each, option] of [...list.children].entries()) option.setAttribute("aria-selected", each === at);
    if (offered[at]) input.setAttribute("aria-activedescendant", list.children[at].id);
    else input.removeAttribute("aria-activedescendant");
  };

  const close = () => {
    popup.hidden = true;
    input.setAttribute("aria-expanded", false);
    offered = [];
    activate(-1);
  };

  const offer = () => {
    if (input.readOnly) return;
    const words = input.value.split(/\s+/).map(folded);
    const found = models.filter((model) => !chosen.includes(model.id) && words.every((word) => keys.get(model).includes(word)));
    // A name typed in full comes first, or longer names that contain it could crowd it out for good.
    const exact = (model) => [model.name, model.id].some((text) => folded(text) === words.join(""));
    offered = [...new Set([...found.filter(exact), ...found])].slice(0, OFFERED);
    const option = (model, at) => h("li", { id: `offer-${at}`, role: "option" }, plainName(model), model.provider && [" ", h("small", model.provider)]);
    fill(list, offered.map(option)).hidden = !offered.length;
    const more = found.length - offered.length;
    fill(tally, !found.length && "No other model matches.", more > 0 && `${more.toLocaleString("en")} more. Type to narrow the list.`);
    popup.hidden = false;
    input.setAttribute("aria-expanded", offered.length > 0);
    activate(input.value.trim() ? 0 : -1);
  };

  const set = (ids) => {
    chosen = ids;
    input.readOnly = ids.length >= most;
    input.placeholder = input.readOnly ? "Remove one to add another" : hint;
    // Redrawing the same buttons would take the focus from a reader who has moved on to one.
    if (chips.dataset.ids !== ids.join()) fill(chips, ids.map(chip)).dataset.ids = ids.join();
  };

  const change = (ids) => {
    input.value = "";
    close();
    set(ids);
    onChange(ids);
  };

  const chip = (id) => {
    const button = h("button", { type: "button" }, spoken("Remove "), plainName(byId.get(id)));
    button.addEventListener("click", () => {
      change(chosen.filter((other) => other !== id));
      input.focus();
    });
    return h("li", button);
  };

  const take = (at) => offered[at] && change([...chosen, offered[at].id]);
  const move = (to) => {
    if (popup.hidden) offer();
    if (offered.length) activate((to + offered.length) % offered.length);
  };
  const onKey = {
    ArrowDown: () => move(active + 1),
    ArrowUp: () => move(Math.max(active, 0) - 1),
    Enter: () => take(active),
    Escape: close,
  };
  input.addEventListener("keydown", (event) => {
    if (!onKey[event.key] || event.isComposing) return;
    event.preventDefault();
    onKey[event.key]();
  });
  input.addEventListener("input", offer);
  input.addEventListener("click", offer);
  input.addEventListener("blur", close);
  // The box keeps the focus, or the list would close before the click lands.
  popup.addEventListener("mousedown", (event) => event.preventDefault());
  list.addEventListener("click", ({ target }) => take([...list.children].indexOf(target.closest("li"))));

  fill(home, h("div.search", h("label", { for: "pick" }, "Add a model"), input, popup), chips);
  return { set };
}
