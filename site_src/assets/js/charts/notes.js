// The words under a chart that say who is not in it.

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

const REASONS = { ranked: "with every test", at_least: "with an at-least figure", early: "with early results", held: "on hold" };

export function leftOut(counts, ...statuses) {
  const groups = statuses.filter((status) => counts[status]).map((status) => `${counted(counts[status], "model")} ${REASONS[status]}`);
  return groups.length > 0 && `Left out: ${new Intl.ListFormat("en").format(groups)}.`;
}

export const firstOf = (shown, all) =>
  shown.length < all.length && `The chart has the first ${shown.length} of ${counted(all.length, "model")}, and the table has them all.`;
