// Keeps the board in step with a reader who may be quicker than the engine.

// For this long a table, which names its own weights, may stand while the sliders are ahead of it.
const GRACE_MS = 150;

/**
 * Returns `ask(query)`. Each subject, which is a tab of a release, has one question out at a time, so a
 * dragged slider builds no queue. `onAnswer(answer)` gets null when what is drawn must go, and
 * `onBusy(busy, slow)` hears whether an answer is awaited.
 */
export function askInTurn(show, { onAnswer, onBusy }) {
  const out = new Set();
  let wanted, timer, slow;

  const startGrace = () => {
    timer ??= setTimeout(() => {
      slow = true;
      onAnswer(null);
      onBusy(true, true);
    }, GRACE_MS);
  };

  const send = (query) => {
    const subject = subjectOf(query);
    if (out.has(subject)) return;
    out.add(subject);
    show([query], (answer) => {
      out.delete(subject);
      if (subject !== subjectOf(wanted)) return;
      const overtaken = query.weights !== wanted.weights;
      if (overtaken) send(wanted);
      // A prompt answer is a frame of the drag. A late one is stale.
      if (overtaken && slow) return;
      clearTimeout(timer);
      [timer, slow] = [null, false];
      onAnswer(answer);
      onBusy(overtaken, false);
      if (overtaken) startGrace();
    });
  };

  return function ask(query) {
    const sameSubject = wanted && subjectOf(query) === subjectOf(wanted);
    if (sameSubject && query.weights === wanted.weights) return false;
    wanted = query;
    if (!sameSubject) onAnswer(null);
    onBusy(true, slow);
    startGrace();
    send(query);
    return true;
  };
}

const subjectOf = ({ view, release, tests, among }) => JSON.stringify([view, release, tests, among]);
