// Ticking rows to compare, and the tray that leads to the comparison.

import { fill, h } from "./dom.js";
import { LABEL, modelName } from "./names.js";

const [FEWEST, MOST] = [2, 4];

/** `onPick` gets the ids, as the address holds them. Call `update(view, ids)` before any `box(row)`. */
export function drivePicking(tray, panel, root, onPick) {
  let picked = [];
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
    update(view, pick = "") {
      const before = ids().join();
      // The comparison is of today's evidence, so a past board offers none.
      const find = (id) => (view.outline.past ? [] : view.rows.filter((row) => row.id === id && !row.hold));
      picked = [...new Set(pick.split(","))].flatMap(find).slice(0, MOST);
      if (ids().join() === before) return;
      panel.querySelectorAll(".pick input").forEach(mark);
      tray.hidden = picked.length === 0;
      fill(names, picked.map((row, at) => [at > 0 && ", ", modelName({ ...row, has_page: false }, root)]));
      const href = `${root}compare/?models=${ids().map(encodeURIComponent).join(",")}`;
      const link = h("a.go", { href }, `Compare these ${picked.length}`);
      fill(next, picked.length < FEWEST ? h("span.quiet", "Tick up to three more") : link);
    },
  };
}
