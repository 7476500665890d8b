// The line at the top of each page, which says how far the check has come, and the note on any later wait.

// Each step's words, and the stretch of the bar that it fills.
const STEPS = {
  data: ["Fetching the evidence", 0.02, 0.02],
  runtime: ["Fetching Python, once", 0.05, 0.65],
  start: ["Starting Python", 0.7, 0.7],
  load: ["Loading the rules", 0.8, 0.8],
  read: ["Reading the evidence", 0.85, 0.85],
  replay: ["Recomputing every figure", 0.9, 0.9],
  compare: ["Comparing with the published board", 0.96, 0.96],
  trials: ["Scoring the trials, and checking certificates", 0.98, 0.98],
};
// With the time to draw it, the note is up within half a second.
const PATIENCE_MS = 400;

const WORKING = "Working it out in your browser…";

const overdue = new Set();

export function showProgress(step, done = 0) {
  const [words, from, to] = STEPS[step];
  const first = document.documentElement.dataset.state === "checking";
  const bar = document.getElementById(first ? "progress" : "wait-progress");
  const reached = from + (to - from) * Math.min(done, 1);
  // Downloads run side by side, and the bar only moves forwards.
  if (reached < bar.value) return;
  bar.value = reached;
  say(first ? "verdict" : "wait-words", `${words}…`);
}

export function showVerified() {
  say("verdict", "Recomputed in your browser");
}

/** Once a page is verified, an answer that is slow to come brings up a note, wherever the reader has scrolled. */
export async function showWait(answered) {
  const note = document.getElementById("wait");
  const timer = setTimeout(() => {
    overdue.add(answered);
    note.hidden = false;
  }, PATIENCE_MS);
  await answered;
  clearTimeout(timer);
  overdue.delete(answered);
  if (overdue.size) return;
  note.hidden = true;
  document.getElementById("wait-progress").removeAttribute("value");
  say("wait-words", WORKING);
}

/** An answer that needs Python cannot come until the site can be reached. */
export function showOffline(offline) {
  document.getElementById("wait-progress").removeAttribute("value");
  say("wait-words", offline ? "This needs the connection, which is down. It goes on when that is back." : WORKING);
}

function say(id, words) {
  const line = document.getElementById(id);
  // A screen reader announces every write, changed or not.
  if (line.textContent !== words) line.textContent = words;
}
