// The search box, the provider filter and the release picker.

import { byName } from "./arranging.js";
import { fill, h } from "./dom.js";

export const providersOf = (view) => [...new Set(view.rows.map((row) => row.provider))].sort(byName);

/** Returns `update(state, view)`. While the view is awaited, the lists keep their choices. */
export function driveFilters(go) {
  const [search, provider, release] = ["search", "provider", "release"].map((id) => document.getElementById(id));
  search.addEventListener("input", () => go({ q: search.value }, "search"));
  provider.addEventListener("change", () => go({ provider: provider.value }));
  release.addEventListener("change", () => go({ release: release.value }));

  return function update(state, view) {
    if (search.value !== (state.q ?? "")) search.value = state.q ?? "";
    if (!view) return;
    if (!view.refusal || !provider.length) {
      // One that the address names is listed even if it has no row, so that it can be seen and undone.
      const names = [...new Set([...providersOf(view), state.provider].filter(Boolean))];
      offer(provider, [["", "All providers"], ...names.map((name) => [name, name])], state.provider);
      provider.hidden = names.length < 2 && !state.provider;
    }
    const { releases, release: shown, past } = view.outline;
    offer(release, releases.map((id, at) => (at === 0 ? ["", "Latest release"] : [id, `Release ${id}`])), past ? shown : "");
    release.hidden = releases.length < 2;
  };
}

function offer(select, choices, chosen = "") {
  const same = select.length === choices.length && choices.every(([value], at) => select.options[at].value === value);
  if (!same) fill(select, choices.map(([value, words]) => h("option", { value }, words)));
  select.value = chosen;
}
