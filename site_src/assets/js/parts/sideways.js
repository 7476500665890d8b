// A table that may be wider than the page, and says so when it is.

import { h } from "./dom.js";

// A redrawn table nearly always fits as the last did. Starting from that saves laying it out twice.
const lastFit = new Map();

export function sideways(table, name, columns = "tests") {
  const scroller = h("div.scroller", { role: "region", "aria-label": name, tabindex: 0 }, table);
  const hint = h("p.hint", { "aria-hidden": "true" }, `Scroll sideways for more ${columns} →`);
  const frame = h("div.sideways", hint, scroller);
  frame.className = lastFit.get(name) ?? frame.className;
  const measure = () => {
    const spare = table.offsetWidth - scroller.clientWidth;
    frame.classList.toggle("wide", spare > 1);
    frame.classList.toggle("goes-on", spare - scroller.scrollLeft > 1);
    frame.classList.toggle("moved", scroller.scrollLeft > 0);
    frame.classList.toggle("fits", spare <= 1);
    lastFit.set(name, frame.className);
  };
  scroller.addEventListener("scroll", measure, { passive: true });
  const onResize = () => {
    // How far the headings can follow the reader down. Set on them alone, it restyles no row.
    table.tHead.style.setProperty("--travel", `${table.offsetHeight - table.tHead.offsetHeight}px`);
    measure();
  };
  const observer = new ResizeObserver(() => (frame.isConnected ? onResize() : observer.disconnect()));
  observer.observe(table);
  observer.observe(scroller);
  return frame;
}
