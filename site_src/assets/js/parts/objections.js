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

/**
 * The engine's word on a source, with one question out at a time. Returns `objectionTo(question)`, which
 * gives null until the engine has answered that question. `onAnswer` is called when it has answered one.
 */
export function sourceObjections(show, onAnswer) {
  const answers = new Map();
  let asking = false;
  return (question) => {
    const key = JSON.stringify(question);
    if (!answers.has(key) && !asking) {
      asking = true;
      show([{ kind: "address", ...question }], ({ objection }) => {
        answers.set(key, objection ?? "");
        asking = false;
        onAnswer();
      });
    }
    return answers.get(key) ?? null;
  };
}
