// The line at the top of each page, which says how far the check has come.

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

export function showProgress(step, done = 0) {
  const [words, from, to] = STEPS[step];
  const bar = document.getElementById("progress");
  const reached = from + (to - from) * Math.min(done, 1);
  // Downloads run side by side, and the bar only moves forwards.
  if (document.documentElement.dataset.state !== "checking" || reached < bar.value) return;
  bar.value = reached;
  say(`${words}…`);
}

export function showVerified() {
  say("Recomputed in your browser");
}

function say(words) {
  const verdict = document.getElementById("verdict");
  // A screen reader announces every write, changed or not.
  if (verdict.textContent !== words) verdict.textContent = words;
}
