// The words under a chart that say who is not in it.

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** "at-least" or "at-most". */
export const bounded = ({ bound }) => bound.replace(" ", "-");

/** What the mark of a model with a gap means. */
export const boundKey = ({ lowest_best: lowestBest }) => `At ${lowestBest ? "most" : "least"} this much, with no rank`;

export const axisName = ({ name, lowest_best: lowestBest }) => `${name ?? "Out of 100"}${lowestBest ? ", lowest at the top" : ""}`;

export function leftOut({ counts, unit }, ...statuses) {
  const reasons = { ranked: "with every test", at_least: `with an ${bounded(unit)} figure`, early: "with early results", held: "on hold" };
  const groups = statuses.filter((status) => counts[status]).map((status) => `${counted(counts[status], "model")} ${reasons[status]}`);
  return groups.length > 0 && `Left out: ${new Intl.ListFormat("en").format(groups)}.`;
}

export const firstOf = (shown, all) =>
  shown.length < all.length && `The chart has the first ${shown.length} of ${counted(all.length, "model")}, and the table has them all.`;
