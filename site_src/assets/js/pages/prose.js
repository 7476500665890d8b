// A page with no figures of its own still says whether the board checks out.

export function open(show) {
  show([{ kind: "verdict" }], () => {});
}
