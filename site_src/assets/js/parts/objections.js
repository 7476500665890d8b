// Why a typed revision would be refused or set aside. The command checks again: this only says so sooner.

const NUMBER = /^-?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

/** A typed value as the command takes it. */
export const bare = (typed, { unit }) => (unit === "%" ? typed.trim().replace(/\s*%$/, "") : typed.trim());

export const sameNumber = (one, other) => NUMBER.test(one) && NUMBER.test(other) && Number(one) === Number(other);

export function numberObjection(typed, test) {
  const [number, [low, high]] = [bare(typed, test), test.limits ?? [-Infinity, Infinity]];
  if (number.endsWith("%")) return `${test.name} is not printed as a percentage.${test.limits ? ` Its values run from ${low} to ${high}.` : ""}`;
  if (!NUMBER.test(number)) return "This is not a number. Write it with digits and a point, such as 0.5.";
  const outside = Number(number) < Number(low) || Number(number) > Number(high);
  return outside ? `This is outside the range of ${test.name}, ${low} to ${high}${test.unit}.` : "";
}

export function sourceObjection(typed, { evaluator, publishes_at: homes }) {
  const address = place(typed);
  if (!address) return "This is not a web address. It starts with https://.";
  if (homes.map(place).some((home) => home && address.startsWith(home))) return "";
  return `This is not where ${evaluator} publishes, so a value from it would not count. Give an address under ${homes.join(" or ")}.`;
}

/** An address as the origin and whole folders, so that one is under another if it starts with it. */
function place(typed) {
  if (typed.startsWith("board:")) return `${typed}/`;
  try {
    const { origin, protocol, pathname } = new URL(typed);
    return /^https?:$/.test(protocol) && origin + `${decodeURIComponent(pathname).toLowerCase()}/`.replace(/\/+/g, "/");
  } catch {
    return false;
  }
}
