// A page with no figures of its own still says whether the board checks out.

import { judgeAges } from "../parts/age.js";

export function open(show) {
  judgeAges();
  show([{ kind: "verdict" }], () => {});
}
