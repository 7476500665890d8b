// The compare page. The address holds the choice, as `?models=a,b` with any custom `weights` or `tests`, so it can be shared and Back works.

import { picker } from "../compare/picker.js";
import { comparisonTable } from "../compare/table.js";
import { verdicts } from "../compare/verdicts.js";
import { addressOf, customQuery, followAddress, readAddress } from "../parts/address.js";
import { commonGround } from "../parts/common-ground.js";
import { fill, h, waiting } from "../parts/dom.js";
import { modelName } from "../parts/names.js";

const UNKNOWN_NAMED = 4;
const ID_SHOWN = 60; // characters

export function open(show, { root }) {
  const panel = document.getElementById("comparison");
  let picking, asked;

  const follow = ({ models = "", tests, weights }) => {
    const query = { kind: "compare", models, ...customQuery({ tests, weights }) };
    asked = query;
    // Emptied at once: however slow the answer, old figures never sit under new names.
    fill(panel, picking && waiting("Working out the comparison"));
    show([{ kind: "roster" }, query], (roster, comparison) => {
      if (query !== asked) return;
      picking ??= picker(document.getElementById("picker"), roster, (ids) => go({ models: ids.join(",") }));
      picking.set(comparison.models.map(({ id }) => id));
      fill(
        panel,
        notices(comparison, roster, root),
        weighing(comparison, models),
        comparison.models.length > 1 ? verdicts(comparison, root) : invitation(comparison, roster),
        comparison.models.length > 1 && comparison.ground && commonGround(comparison.ground, { root }),
        comparison.models.length > 0 && comparisonTable(comparison, root),
      );
    });
  };
  const go = followAddress(follow);
  follow(readAddress());
}

function weighing({ custom, score_name: scoreName }, models) {
  return custom && h("p.notice.custom", h("b", `Your own weights, not the ${scoreName}.`), ` ${custom} `, h("a", { href: addressOf({ models }) }, `Compare by the ${scoreName}`), ".");
}

function notices({ refusal, score_name: scoreName, unknown, repeated, too_many: tooMany }, { most }, root) {
  const quoted = (id) => h("bdi", `“${id.length > ID_SHOWN ? `${id.slice(0, ID_SHOWN)}…` : id}”`);
  const lines = [
    refusal && `${refusal} This comparison is by the ${scoreName}.`,
    ...unknown.slice(0, UNKNOWN_NAMED).map((id) => ["No model on this board has the id ", quoted(id), ". Try its name above."]),
    unknown.length > UNKNOWN_NAMED && "The address has further ids that are not on the board.",
    ...repeated.map((model) => [modelName(model, root), " is in the address more than once, and is shown once."]),
    tooMany && `A comparison holds ${most} models, so these are the first ${most} in the address.`,
  ].filter(Boolean);
  return lines.length > 0 && h("div.notice", lines.map((line) => h("p", line)));
}

function invitation(comparison, { models }) {
  if (models.length < 2) return h("p.invitation", "A comparison takes two models, and this board does not have two yet.");
  if (comparison.models.length) return h("p.invitation", "Add a second model to compare it with.");
  const leaders = models.filter(({ status }) => status === "ranked").slice(0, 2);
  const address = addressOf({ models: leaders.map(({ id }) => id).join(",") });
  const shortcut = leaders.length === 2 && [", or start with ", h("a", { href: address }, "the first two ranked models")];
  return h("p.invitation", "Pick two models above", shortcut, ".");
}
