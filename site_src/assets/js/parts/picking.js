// Ticking rows to compare, and the tray that leads to the comparison.

import { addressOf } from "./address.js";
import { fill, h } from "./dom.js";
import { LABEL, modelName } from "./names.js";

const [FEWEST, MOST] = [2, 4];

/** `onPick` gets the ids, as the address holds them. Call `update(view, state)` before any `box(row)`. */
export function drivePicking(tray, panel, root, onPick) {
  let picked = [];
  let href;
  const ids = () => picked.map(({ id }) => id);
  const [names, next] = [h("p", { role: "status" }), h("span")];
  const clear = h("button", { type: "button" }, "Clear");
  fill(tray, names, next, clear);

  const mark = (box) => {
    box.checked = ids().includes(box.value);
    box.disabled = !box.checked && picked.length === MOST;
    return box;
  };

  clear.addEventListener("click", () => {
    // The button is about to go, and the keyboard needs somewhere to be.
    panel.querySelector(".pick :checked")?.focus({ preventScroll: true });
    onPick("");
  });
  panel.addEventListener("change", ({ target: { value, checked } }) => {
    onPick([...ids().filter((id) => id !== value), ...(checked ? [value] : [])].join(","));
  });

  return {
    box({ id, name, fallback }) {
      const words = `Compare ${name}${fallback ? ` ${LABEL}` : ""}`;
      return h("label", { title: words }, mark(h("input", { type: "checkbox", value: id, "aria-label": words })));
    },
    update(view, { pick = "", tests, weights }) {
      // The comparison is of today's evidence, so a past board offers none.
      const find = (id) => (view.outline.past ? [] : view.rows.filter((row) => row.id === id && !row.hold));
      picked = [...new Set(pick.split(","))].flatMap(find).slice(0, MOST);
      const custom = view.id === "custom" && (tests ? { tests } : { weights: weights || view.outline.presets[0].weights });
      const before = href;
      href = addressOf({ models: ids().join(","), ...custom }, `${root}compare/`);
      if (href === before) return;
      panel.querySelectorAll(".pick input").forEach(mark);
      tray.hidden = picked.length === 0;
      fill(names, picked.map((row, at) => [at > 0 && ", ", modelName({ ...row, has_page: false }, root)]));
      const link = h("a.go", { href }, `Compare these ${picked.length}`);
      fill(next, picked.length < FEWEST ? h("span.quiet", "Tick up to three more") : link);
    },
  };
}
