// An agent's name. This is the one place that writes it, so its mark cannot be left off.

import { h, outsideLink } from "./dom.js";

/** With no `root`, as in a tooltip, nothing is a link. */
export function agentName(run, root) {
  const name = h("bdi", run.name);
  return [root ? h("a.name", { href: `${root}${run.page}` }, name) : h("span.name", name), " ", runMark(run, root)];
}

/** A mark leads to what stands behind it. */
export function runMark({ state, mark, url, page, certified }, root) {
  const link = (address) => h("a", { href: `${root}${address}` }, mark);
  const linked = () => {
    if (state === "recorded") return outsideLink(url, mark);
    if (certified) return link(`${page}certificate/`);
    return link(`trust/integrity/#${state === "simulated" ? "simulated" : "certificates"}`);
  };
  return h(`span.run-mark.${state}`, root ? linked() : mark);
}

export function runChangeNotes({ reason, differences }) {
  const changed = differences.length > 0 && h("b", `Changed: ${differences.join(", ")}. `);
  return (changed || reason) && h("p.why", changed, reason);
}
