// The search box, the filters on facts, the price column's switch and the release picker.

import { byName, factsAsked, providerKey, showsPrice, UNKNOWN } from "./arranging.js";
import { fill, h } from "./dom.js";

const PRICE_LIMITS = ["0.50", "1", "2", "5", "10", "20"];
const MOST_DATES = 8;

/** One spelling of each: the `chosen` one, or else its first row's. */
function providersOf(view, chosen) {
  const names = [chosen, ...view.rows.map((row) => row.provider)].filter(Boolean).reverse();
  return [...new Map(names.map((name) => [providerKey(name), name])).values()].sort(byName);
}

/** Whether a provider's name tells one row from another. */
export const providersDiffer = ({ rows }) => rows.some(({ provider }) => providerKey(provider) !== providerKey(rows[0].provider));

/** Returns `update(state, view)`. While the view is awaited, the lists keep their choices. */
export function driveFilters(go) {
  const control = (id) => document.getElementById(id);
  const [search, priceSwitch] = ["search", "show-price"].map(control);
  const [provider, open, price, since, release] = ["provider", "open", "price", "since", "release"].map(control);
  // A new filter chooses from the whole board, and not from the models that a common ground was ranking.
  search.addEventListener("input", () => go({ q: search.value, among: "" }, "search"));
  for (const list of [provider, open, price, since]) list.addEventListener("change", () => go({ [list.id]: list.value, among: "" }));
  release.addEventListener("change", () => go({ release: release.value }));
  priceSwitch.addEventListener("change", () => go({ show: priceSwitch.checked ? "price" : "" }));

  return function update(state, view) {
    if (search.value !== (state.q ?? "")) search.value = state.q ?? "";
    priceSwitch.checked = showsPrice(state);
    // A filter or a sort by price keeps its column in sight.
    priceSwitch.disabled = showsPrice({ ...state, show: "" });
    if (!view) return;
    if (!view.refusal || !provider.length) {
      const asked = factsAsked(state);
      const knows = (fact) => view.rows.some((row) => row[fact] !== null);
      const names = providersOf(view, state.provider);
      offer(provider, [["", "All providers"], ...names.map((name) => [name, name])], state.provider);
      provider.hidden = !providersDiffer(view) && !state.provider;
      offer(open, [["", "Any weights"], ["yes", "Open weights"], ["no", "Closed weights"], [UNKNOWN, "Weights unknown"]], asked.open);
      open.hidden = !knows("open_weights") && !asked.open;
      const limits = including(PRICE_LIMITS, asked.price !== UNKNOWN && asked.price).sort((a, b) => a - b);
      offer(price, [["", "Any price"], ...limits.map((limit) => [limit, `Up to $${limit}`]), [UNKNOWN, "Price unknown"]], asked.price);
      price.hidden = priceSwitch.parentElement.hidden = !knows("price") && !showsPrice(state);
      const dates = including(quartersOf(view), asked.since).sort().reverse();
      offer(since, [["", "Any date"], ...dates.map((date) => [date, `Since ${date}`])], asked.since);
      since.hidden = dates.length === 0;
    }
    const { releases, release: shown, past } = view.outline;
    offer(release, releases.map((id, at) => (at === 0 ? ["", "Latest release"] : [id, `Release ${id}`])), past ? shown : "");
    release.hidden = releases.length < 2;
  };
}

/** A choice that the address names is listed even if the board would not offer it, so that it can be seen and undone. */
const including = (choices, chosen) => [...new Set([...choices, chosen].filter(Boolean))];

/** The first month of each recent quarter in which a model came out. The earliest would leave none out. */
function quartersOf(view) {
  const quarter = ({ released }) => `${released.slice(0, 5)}${["10", "07", "04", "01"].find((month) => month <= released.slice(5, 7))}`;
  return [...new Set(view.rows.filter(({ released }) => released).map(quarter))].sort().slice(1).slice(-MOST_DATES);
}

function offer(select, choices, chosen = "") {
  const same = select.length === choices.length && choices.every(([value], at) => select.options[at].value === value);
  if (!same) fill(select, choices.map(([value, words]) => h("option", { value }, words)));
  if (select.value !== chosen) select.value = chosen;
  select.classList.toggle("chosen", chosen !== "");
}
