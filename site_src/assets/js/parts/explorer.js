// The Explorer's presets and sliders. They only write weights: the engine does all the weighing.

import { fill, h } from "./dom.js";

const SLIDER_LENGTH = 100;

/** Returns `update(outline, weights)`. Weights are text, as in the address; with none, the score's own stand. */
export function driveExplorer(section, onWeights) {
  let drawn, sliders, buttons, positions;

  const written = () => [...positions].map((pair) => pair.join(":")).join(",");

  const slider = ({ id, name }) => {
    const input = h("input", { type: "range", name: id, min: 0, max: SLIDER_LENGTH, "aria-label": name });
    const reading = h("span.reading", { "aria-hidden": "true" });
    input.addEventListener("input", () => {
      positions.set(id, input.value);
      onWeights(written(), `slider ${id}`);
    });
    return { id, input, reading, label: h("label", h("span", name), reading, input) };
  };

  const button = ({ name, weights }) => {
    const element = h("button", { type: "button", value: weights }, name);
    element.addEventListener("click", () => onWeights(weights));
    return element;
  };

  return function update({ release, parts, presets }, weights = "") {
    if (release !== drawn) {
      [drawn, sliders, buttons] = [release, parts.map(slider), presets.map(button)];
      fill(section.querySelector(".presets"), h("span.quiet", "Start from"), buttons);
      fill(section.querySelector(".sliders"), sliders.map(({ label }) => label));
    }
    positions = positionsIn(weights || presets[0].weights, parts);
    const longest = Math.ceil(Math.max(SLIDER_LENGTH, ...positions.values()));
    for (const { id, input, reading } of sliders) {
      // A scale that shrank would slip from under a dragging finger.
      if (document.activeElement !== input || longest > Number(input.max)) input.max = longest;
      input.value = reading.textContent = positions.get(id);
    }
    for (const each of buttons) each.setAttribute("aria-pressed", each.value === written());
  };
}

/** Where the sliders stand. What cannot be read stands at 0, and the engine says what is wrong with it. */
function positionsIn(weights, parts) {
  const given = new Map(weights.toLowerCase().split(",").map((pair) => pair.split(/[:=]/).map((word) => word.trim())));
  return new Map(parts.map(({ id }) => [id, /^\d{1,40}(\.\d{1,40})?$/.test(given.get(id)) ? given.get(id) : "0"]));
}
