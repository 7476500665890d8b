// A table's cells from the keyboard: one tab stop for them all, and the arrow keys from there.

/**
 * Enter or Space presses the cell. Returns a function that gives a row the table's tab stop.
 * @param {HTMLTableElement} table
 * @param {string} selector The cells that can be pressed.
 */
export function walkCells(table, selector) {
  /** @type {HTMLElement | undefined} */
  let stop;
  const cellsOf = (/** @type {Element | undefined} */ row) => /** @type {HTMLElement[]} */ ([...(row?.querySelectorAll(selector) ?? [])]);
  const moveStop = (/** @type {HTMLElement | undefined} */ cell) => {
    stop?.removeAttribute("tabindex");
    stop = cell;
    stop?.setAttribute("tabindex", "0");
  };

  table.addEventListener("click", ({ target }) => {
    const cell = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest(selector));
    if (cell && cell !== stop) moveStop(cell);
  });
  table.addEventListener("keydown", (event) => {
    if (!stop || event.target !== stop || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      stop.click();
      return;
    }
    const row = /** @type {HTMLTableRowElement} */ (stop.parentElement);
    const cells = cellsOf(row);
    const at = cells.indexOf(stop);
    const inRow = (/** @type {number} */ step) => cellsOf(table.rows[row.rowIndex + step])[at];
    /** @type {Record<string, HTMLElement | undefined>} */
    const reached = { ArrowLeft: cells[at - 1], ArrowRight: cells[at + 1], ArrowUp: inRow(-1), ArrowDown: inRow(1), Home: cells[0], End: cells.at(-1) };
    if (!(event.key in reached)) return;
    event.preventDefault();
    const next = reached[event.key];
    if (!next || next === stop) return;
    moveStop(next);
    next.focus({ preventScroll: true });
    // At the far end of a sideways scroller, no name that stays put can cover it.
    next.scrollIntoView({ block: "nearest", inline: "end" });
  });

  return (/** @type {HTMLTableRowElement} */ row) => {
    if (!stop) moveStop(cellsOf(row)[0]);
    return row;
  };
}
