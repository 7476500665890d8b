// Direct labels: a model's name in a chart, and places for names where they do not collide.

import { LABEL } from "../parts/names.js";
import { s, svgFigure } from "./svg.js";
import { LINE, shorten, textWidth } from "./text.js";

const BOLD = "600";

/**
 * A name, its label and, if a standing is given, its figure. A long name is cut to `room`; the label never is.
 * Returns `{width, height, draw(left, top, anchor)}`.
 */
export function nameLabel({ name, fallback, state, mark }, room, standing) {
  const short = shorten(name, room, BOLD);
  const pieces = [[textWidth(short, BOLD), s("tspan.who", {}, short)]];
  if (fallback) pieces.push([textWidth(` ${LABEL}`, "italic"), s("tspan.aside", {}, LABEL)]);
  if (state === "simulated") pieces.push([textWidth(` ${mark}`), s("tspan.simulated-mark", {}, mark)]);
  if (standing?.figure) {
    const qualifier = standing.status === "at_least" ? `${standing.bound} ` : "";
    const told = [qualifier && s("tspan.aside", {}, qualifier), svgFigure("score", standing.value)];
    pieces.push([textWidth(` ${qualifier}${standing.value.replace(/\d/g, "0")}`) + 2, s("tspan.told", {}, told)]);
  }
  const lines = [];
  for (const [width, piece] of pieces) {
    if (!lines.length || lines.at(-1).width + width > room) lines.push({ width: 0, pieces: [] });
    lines.at(-1).width += width;
    lines.at(-1).pieces.push(piece, " ");
  }
  const width = Math.max(...lines.map((each) => each.width));
  const draw = (left, top, anchor = "start") => {
    const x = left + (anchor === "end" ? width : 0);
    return s("text.direct", { "text-anchor": anchor }, lines.map((each, at) => s("tspan", { x, y: top + 11 + at * LINE }, each.pieces)));
  };
  return { width, height: lines.length * LINE, draw };
}

// Where a label may stand from its point, best first: right beside it, and then at the end of a leader.
const DIRECTIONS = [[1, 0], [-1, 0], [0, -1], [0, 1], [-1, -1], [1, -1], [-1, 1], [1, 1]];
const spot = (distance) => ([dx, dy]) => ({ dx, dy, distance });
const SPOTS = [...DIRECTIONS.slice(0, 2).map(spot(7)), ...[14, 24, 38, 56].flatMap((distance) => DIRECTIONS.map(spot(distance)))];
// The names on a line are what its chart is for, so they may stand further off.
const FAR_SPOTS = [76, 100].flatMap((distance) => DIRECTIONS.map(spot(distance)));
const CLEAR = 6;
const MARGIN = 10;

const around = ({ x, y }, reach) => ({ left: x - reach, right: x + reach, top: y - reach, bottom: y + reach });
const between = (a, b) => ({ left: Math.min(a.x, b.x), right: Math.max(a.x, b.x), top: Math.min(a.y, b.y), bottom: Math.max(a.y, b.y) });
const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const clearOf = (others, boxes) => !boxes.some((box) => others.some((other) => overlap(box, other)));
const within = (a, b) => a.left >= b.left && a.right <= b.right && a.top >= b.top && a.bottom <= b.bottom;

/**
 * Labels each of `wanted`, `{x, y, label, minor}` in order of merit, that finds room clear of `points`, of the
 * rest, and of the line through `steps`, whose every stretch is level or upright.
 */
export function placeLabels(wanted, points, bounds, steps = []) {
  const taken = [];
  const stretches = steps.slice(1).map((to, at) => between(steps[at], to));
  const place = (point) => {
    const { x, y, label, minor } = point;
    const others = points.filter((other) => other.x !== x || other.y !== y).map((other) => around(other, CLEAR));
    for (const { dx, dy, distance } of steps.length && !minor ? [...SPOTS, ...FAR_SPOTS] : SPOTS) {
      const along = (far) => ({ x: x + (dx * far) / Math.hypot(dx, dy), y: y + (dy * far) / Math.hypot(dx, dy) });
      const end = along(distance + 2);
      const [aligned, top] = [end.x + ((dx - 1) * label.width) / 2, end.y + ((dy - 1) * label.height) / 2];
      // Straight above or below its point, a name can slide in from the edge.
      const left = dx ? aligned : Math.max(bounds.left + 3, Math.min(aligned, bounds.right - label.width - 3));
      const box = { left: left - 2, right: left + label.width + 2, top: top - 1, bottom: top + label.height + 1 };
      const leader = Array.from({ length: Math.floor((distance - CLEAR) / 4) }, (_, at) => around(along(CLEAR + 4 * (at + 1)), 1));
      // A name that ends right beside another mark would be read as that mark's.
      const margins = { ...box, left: box.left - MARGIN, right: box.right + MARGIN };
      if (!within(box, bounds) || !clearOf(others, [margins, ...leader]) || !clearOf(taken, [box, ...leader])) continue;
      // A leader that ran along the line would seem to start from another of its marks.
      if (!clearOf(stretches, [box, ...leader])) continue;
      taken.push(box, ...leader);
      const [from, to] = [along(CLEAR), along(distance)];
      const words = label.draw(left, top, dx < 0 ? "end" : "start");
      words.classList.toggle("minor", Boolean(minor));
      return [leader.length > 0 && s("line.leader", { x1: from.x, y1: from.y, x2: to.x, y2: to.y }), words];
    }
    return null;
  };
  const placed = wanted.map(place);
  // The names on the line that found no room get the first pick, if that makes room for all of them.
  const unplaced = (order, labels) => order.filter((point, at) => steps.length && !point.minor && !labels[at]);
  const crowdedOut = unplaced(wanted, placed);
  if (!crowdedOut.length) return placed.filter(Boolean);
  taken.length = 0;
  const order = [...new Set([...crowdedOut, ...wanted])];
  const again = order.map(place);
  return (unplaced(order, again).length ? placed : again).filter(Boolean);
}

/** The tops of a column of labels, `{y, label}` from top to bottom, each as near its `y` as the last allows. */
export function stackLabels(wanted) {
  let free = 0;
  return wanted.map(({ y, label }) => {
    const top = Math.max(free, y - LINE / 2);
    free = top + label.height + 4;
    return top;
  });
}
