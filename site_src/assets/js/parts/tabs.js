// Tabs that are also links: each has an address, and Back works.

/** Calls `onChoose(tab)` now, and whenever the choice changes. Tabs are `[role=tab][data-view]`. */
export function driveTabs(list, onChoose) {
  const tabs = [...list.querySelectorAll("[role=tab]")];

  const follow = () => {
    const wanted = new URLSearchParams(location.search).get("view");
    const chosen = tabs.find((tab) => tab.dataset.view === wanted) ?? tabs[0];
    for (const tab of tabs) {
      tab.setAttribute("aria-selected", tab === chosen);
      tab.tabIndex = tab === chosen ? 0 : -1;
    }
    list.scrollLeft = chosen.offsetLeft - (list.clientWidth - chosen.offsetWidth) / 2;
    onChoose(chosen);
  };

  const choose = (tab) => {
    if (tab.getAttribute("aria-selected") === "true") return;
    const address = new URL(location);
    if (tab === tabs[0]) address.searchParams.delete("view");
    else address.searchParams.set("view", tab.dataset.view);
    history.pushState(null, "", address);
    follow();
  };

  for (const [at, tab] of tabs.entries()) {
    tab.addEventListener("click", (event) => {
      if (isModified(event)) return;
      event.preventDefault();
      choose(tab);
    });
    tab.addEventListener("keydown", (event) => {
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1, " ": at }[event.key];
      if (to === undefined || isModified(event)) return;
      event.preventDefault();
      tabs.at(to).focus();
      choose(tabs.at(to));
    });
  }
  addEventListener("popstate", follow);
  follow();
}

const isModified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
