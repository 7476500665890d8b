// The age of the evidence. The engine gives its days, and the reader's clock says whether they are old.

import { fill, h } from "./dom.js";

/** @typedef {{words: string, first: string, last: string, old_after: number}} Age From `answers/age.py`. */

const DAY_MS = 86_400_000;

/** Judge the ages that the page was built with, which are those of the latest board. */
export function judgeAges() {
  for (const line of document.querySelectorAll("[data-age]")) {
    showAge(JSON.parse(line.getAttribute("data-age") ?? "null"), line);
  }
}

/**
 * @param {Age | null} age
 * @param {Element | null} line
 */
export function showAge(age, line = document.querySelector("[data-age]")) {
  if (!line) return;
  if (!age) return void fill(line);
  // A bare date is read as UTC, so that evidence turns old at one moment everywhere.
  const isOld = (/** @type {string} */ day) => Math.floor((Date.now() - Date.parse(day)) / DAY_MS) > age.old_after;
  const warning = `${isOld(age.last) ? "" : "some "}over ${age.old_after} days old`;
  fill(line, age.words, isOld(age.first) && [", ", h("b", warning)]);
}
