// A certificate: who signed it, and its figures beside those that its trials give.

import { caveat, COMPONENTS } from "../fitness/components.js";
import { tellWhetherOpen } from "../fitness/secrecy.js";
import { facts, headings, standingTiles, WHAT_RAN } from "../fitness/standing.js";
import { fill, h, section } from "../parts/dom.js";
import { figure, score } from "../parts/figures.js";

export function open(show, { root }) {
  const slot = document.getElementById("receipt");
  const { suite } = slot.dataset;
  const agent = JSON.parse(slot.dataset.idJson);
  tellWhetherOpen();
  show([{ kind: "certificate", suite, agent }], (answer) => {
    fill(document.getElementById("standing"), answer.standing ? vouching(answer) : ended(answer.ended, root));
    if (!answer.standing) return;
    fill(
      slot,
      standingTiles(answer.standing, root),
      section("The signature", "Checked in your browser, against the key that this site gives. To use a key of your own, see below.", signature(answer)),
      section("The figures", "Worked out again from the trials. If one differed, this page would show none.", comparison(answer)),
    );
  });
}

function vouching({ signer }) {
  if (signer) return h("p.notice", h("b", "This certificate stands. "), "It was signed by ", h("bdi", signer), ", whose key this board allows.");
  return h("p.notice.unvouched", h("b", "Nobody vouches for this run. "), "The certificate fits the trials, but has no good signature by a key that this board allows.");
}

function ended({ change, release, reason }, root) {
  const entry = h("a", { href: `${root}changelog/#${encodeURIComponent(release)}` }, `release ${release}`);
  const what = change === "withdrawn" ? "Its run left the board in " : "Its run was replaced by one with no certificate in ";
  return h("p.notice.unvouched", h("b", "This certificate is withdrawn. "), what, entry, ".", reason && [" The reason given: ", h("bdi", reason)]);
}

/** The signature covers the id. The name is the board's. */
const signedAs = (name, id) => [h("bdi", name), name !== id && h("span.quiet", " (signed as ", h("bdi", id), ")")];

function signature({ certificate, standing, suite_name: suiteName, sha256, signer, key }) {
  return facts({
    "Signed by": signer && h("bdi", signer),
    Key: key && h("code", key),
    Time: [h("time", { datetime: certificate.time }, certificate.time.replace(/T(.*)Z$/, " at $1 UTC")), h("span.quiet", ", by the signer's clock")],
    Agent: signedAs(standing.name, certificate.agent),
    "What ran": WHAT_RAN[certificate.mode],
    Network: "network" in certificate && (certificate.network ? "Open. The agent could reach other machines." : "Closed. The agent could reach no other machine."),
    Suite: [signedAs(suiteName, certificate.suite.id), `, version ${certificate.suite.version}`],
    "Suite's digest": h("code", certificate.suite.sha256),
    "Trials' digest": h("code", certificate.trials_sha256),
    "Its own digest": h("code", sha256),
  });
}

function comparison({ certificate, recomputed, standing }) {
  const row = (name, cell) => h("tr", h("th", { scope: "row" }, name), [certificate.figures, recomputed].map((figures) => h("td", cell(figures))));
  const component = ([id, name]) => row(name, (figures) => (figures[id] === null ? h("span.quiet", "no figure") : figure("value", figures[id])));
  const total = row(["Out of 100", caveat(standing)], ({ status, composite }) => score({ status, figure: composite }));
  return h("table.sum", headings("Figure", "Certified", "Recomputed"), h("tbody", Object.entries(COMPONENTS).map(component)), h("tfoot", total));
}
