// The board. The address says what to show, the engine answers, and each control only changes the address.

import { addressOf, followAddress, onPlainClick, readAddress, viewQuery } from "../parts/address.js";
import { judgeAges, showAge } from "../parts/age.js";
import { NO_FILTERS } from "../parts/arranging.js";
import { askInTurn } from "../parts/asking.js";
import { boardView } from "../parts/board-view.js";
import { driveCitation } from "../parts/citation.js";
import { driveGround } from "../parts/common-ground.js";
import { fill, h, inert } from "../parts/dom.js";
import { driveEmbedding } from "../parts/embedding.js";
import { driveExplorer } from "../parts/explorer.js";
import { driveExport } from "../parts/export.js";
import { driveFilters } from "../parts/filters.js";
import { modelName, rowAnchor } from "../parts/names.js";
import { drivePicking } from "../parts/picking.js";
import { keepPlace, returnTo } from "../parts/place.js";
import { driveTabs } from "../parts/tabs.js";

const [OVERALL, CUSTOM] = ["overall", "custom"];
const ARRANGEMENT = [...Object.keys(NO_FILTERS), "sort", "show"];
const part = (id) => document.getElementById(id);

export function open(show, { root }) {
  const [panel, tabList] = [part("view"), document.querySelector("[role=tablist]")];
  let state = readAddress();
  // `view` is null while an answer is awaited. `outline` outlives it, unless the release changes.
  let view, outline;
  // Where the reader was when they left this page, until they have been taken back there.
  let place = keepPlace(panel);
  // By test, the version that has a newer one.
  const superseded = new Map(JSON.parse(panel.dataset.superseded ?? "[]"));
  const descriptions = new Map(JSON.parse(panel.dataset.descriptions ?? "[]"));
  const description = part("standfirst").textContent;

  const go = followAddress((next) => {
    if (document.documentElement.dataset.state === "failed") return;
    const before = state;
    state = next;
    const changed = (key) => (before[key] || "") !== (state[key] || "");
    if (changed("release")) outline = null;
    const asked = ask(viewQuery(state));
    drawControls();
    if (!asked && view && ARRANGEMENT.some(changed)) drawPanel();
  });
  const tabState = (id) => ({ view: id === OVERALL ? "" : id, tests: "", among: "" });
  const updateTabs = driveTabs(tabList, panel, (id) => go(tabState(id)));
  const updateExplorer = driveExplorer(part("explorer"), (weights, gesture) => go({ weights }, gesture));
  const updateFilters = driveFilters(go);
  const ground = driveGround(show);
  const updateCitation = driveCitation(part("cite"), root);
  const updateExport = driveExport(part("export"), show);
  const updateEmbedding = driveEmbedding(part("embed"), root);
  const picking = drivePicking(part("picked"), panel, root, (pick) => go({ pick }, "pick"));

  function drawControls() {
    updateFilters(state, view);
    updateCitation(outline);
    updateExport(view, state);
    updateEmbedding(state);
    if (view) picking.update(view, state);
    if (!outline) return;
    updateTabs(outline.tabs.map((tab) => ({ ...tab, href: addressOf({ ...state, ...tabState(tab.id) }) })), state.view);
    part("explorer").hidden = !(state.view === CUSTOM && !state.tests && outline.tabs.some(({ id }) => id === CUSTOM));
    updateExplorer(outline, state.weights);
    nameView(outline, state, view, description);
  }

  function drawPanel() {
    const { elements, count, arranged } = boardView(view, state, { root, go, ground, superseded, descriptions, box: view.rows.length > 1 && picking.box, reach: place?.model ?? linkedModel() });
    keepingPlace(panel, () => fill(panel, elements));
    say(part("count"), count);
    part("count").classList.toggle("arranged", arranged);
  }

  const ask = askInTurn(show, {
    onAnswer(answer) {
      view = answer;
      if (!view) return fill(panel);
      if (outline?.release !== view.outline.release) markRelease(view.outline, root, go);
      outline = view.outline;
      showAge(outline.age);
      drawControls();
      drawPanel();
      if (place) returnTo(place);
      else showLinkedRow();
      place = null;
    },
    onBusy(busy, slow) {
      panel.setAttribute("aria-busy", busy);
      say(part("working"), slow ? "Working it out in your browser. The first time, Python takes a moment to start." : "");
    },
  });

  judgeAges();
  ask(viewQuery(state));
  addEventListener("hashchange", () => {
    if (!view || !linkedModel() || document.documentElement.dataset.state === "failed") return;
    drawPanel();
    showLinkedRow();
  });
  // A returning reader's answers come from storage, and Python is not running. Any custom question starts it.
  onApproach(tabList, `#tab-${CUSTOM}`, () => show([viewQuery({ view: CUSTOM })], () => {}));
}

const linkedModel = () => location.hash.startsWith(`#${rowAnchor("")}`) && location.hash.slice(rowAnchor("").length + 1);

/** The browser looked for the row before it was drawn. */
function showLinkedRow() {
  const row = linkedModel() && part(location.hash.slice(1));
  if (!row) return;
  row.classList.add("linked");
  row.scrollIntoView({ block: "center" });
}

/** The heading follows the tab at once. The line under it waits for the answer. */
function nameView({ tabs, score_name: scoreName }, { view: id, tests }, view, description) {
  const tab = tabs.find((each) => each.id === id && id !== OVERALL);
  const custom = tests ? ["Common ground", "A ranking on the tests that these models share."] : ["Your own weights", "Weigh the parts by what matters to you."];
  const [heading, about] = !tab ? [scoreName, description] : id === CUSTOM ? custom : [tab.name, view?.about];
  const h1 = document.querySelector("h1");
  document.title = inert(`${heading} · ${h1.dataset.board}`);
  say(h1, tab ? heading : h1.dataset.board);
  // Hidden, the old words hold their room, so that the tabs stay under the reader's finger.
  part("standfirst").classList.toggle("awaited", about === undefined);
  if (about !== undefined) say(part("standfirst"), about);
}

function tellNews(news, root, release) {
  const names = (models) => models.map((model, at) => [at > 0 && " and ", modelName(model, root, release)]);
  const item = ({ named, words, among }, at) => [at > 0 && "; ", names(named), named.length > 0 && " ", words, among.length > 0 && h("span.among", ", such as ", names(among))];
  const entry = news && h("a", { href: `${root}changelog/#${encodeURIComponent(news.release)}` }, "What changed", h("span.among", ` in ${news.release}`));
  fill(part("news"), news && [h("b", entry), " ", news.items.map(item), "."]).hidden = !news;
}

function markRelease({ past, release, effective, methodology, news }, root, go) {
  tellNews(news, root, past && release);
  document.body.classList.toggle("past", past);
  const latest = onPlainClick(h("a", { href: root }, "Go to the latest"), () => {
    part("release").focus();
    go({ release: "" });
  });
  const entry = h("a", { href: `${root}changelog/#${encodeURIComponent(release)}` }, `release ${release}`);
  const words = [h("b", "A past board."), " As it stood after ", entry, `, on ${effective}, under methodology ${methodology}. `, latest, "."];
  fill(part("past"), past && words).hidden = !past;
}

/** Redrawing must not cost the reader the heading that has the focus, nor how far a table is scrolled. */
function keepingPlace(panel, redraw) {
  const { sort, table } = document.activeElement?.dataset ?? {};
  const scrollers = () => [...panel.querySelectorAll(".scroller")];
  // Reading an offset lays the page out, which a table that fits can spare.
  const offsets = scrollers().map((scroller) => scroller.matches(".wide > *") && scroller.scrollLeft);
  // Rows above a later table go back to a guessed height, which would move it.
  const top = sort && document.activeElement.closest("#view section") && document.activeElement.getBoundingClientRect().top;
  redraw();
  for (const [at, scroller] of scrollers().entries()) if (offsets[at]) scroller.scrollLeft = offsets[at];
  const headings = [...panel.querySelectorAll("[data-sort]")].filter(({ dataset }) => dataset.sort === sort);
  const same = headings.find(({ dataset }) => dataset.table === table);
  // A sort may have joined the heading's table to the first.
  const heading = same ?? headings[0];
  heading?.focus({ preventScroll: Boolean(same) });
  if (same && top) scrollBy(0, same.getBoundingClientRect().top - top);
  // That order is read from its start.
  const frame = heading?.closest(".sideways");
  if (frame?.getBoundingClientRect().top < 0 && !same) frame.scrollIntoView();
}

/** Calls `action` once, at the first approach. */
function onApproach(container, selector, action) {
  const done = new AbortController();
  const near = ({ target }) => {
    if (!target.matches(selector)) return;
    done.abort();
    action();
  };
  for (const type of ["pointerover", "focusin"]) container.addEventListener(type, near, { signal: done.signal });
}

/** A screen reader announces every write, changed or not. */
function say(element, words) {
  if (element.textContent !== inert(words)) fill(element, words);
}
