// Runs the engine's own check in Python. Only a board that passes it can be asked anything.
// A past board is checked by the first answer that reads it, so an answer may fail too.

import { Failure } from "./failure.js";

// Python cannot report progress in the middle of a step, so the watchdog allows for the size of the data.
const EXTRA_MS_PER_BYTE = 0.01;

export function check({ pyodide, checks, queries }, files, { edition, fitness }, progress) {
  const extraMs = (files.evidence.length + (files.trials?.length ?? 0)) * EXTRA_MS_PER_BYTE;
  progress("read", undefined, extraMs);
  /** Python's `Mismatch` becomes a failure in its own words. */
  const checking = (work) => {
    try {
      return work();
    } catch (error) {
      if (error.type !== "Mismatch") throw error;
      throw new Failure(pyodide.runPython("import sys; str(sys.last_exc)"), { mayBeCached: true });
    }
  };
  const timeline = checking(() => {
    const bytes = (name) => pyodide.toPy(files[name]).tobytes();
    const boards = checks.check(bytes("evidence"), bytes("board"), (step) => progress(step, undefined, extraMs));
    if (!fitness) return boards;
    progress("trials", undefined, extraMs);
    return checks.check_fitness(boards, bytes("trials"), bytes("leaderboard"));
  });
  if (timeline.edition !== edition) {
    const cause = "This page was built from other evidence than the host now serves. A deployment may be under way.";
    throw new Failure(cause, { mayBeCached: true, stale: true });
  }
  const usual = fitness
    ? pyodide.pyimport("proofboard.answers.fitness").usual_fitness_queries(timeline)
    : queries.usual_queries(timeline);
  const past = queries.read_the_past(timeline);
  return {
    answer: (query) => checking(() => queries.answer(timeline, query)),
    nextUsualQuery: () => usual.next().value,
    /** Whether there was another release to read. */
    readOnePast: () => !fitness && !checking(() => past.next().done),
  };
}

/** `archive` is the zip of the engine's modules. */
export function importEngine(pyodide, archive) {
  try {
    pyodide.FS.writeFile("/engine.zip", archive);
    pyodide.pyimport("sys").path.insert(0, "/engine.zip");
    return {
      pyodide,
      checks: pyodide.pyimport("proofboard.answers.check"),
      queries: pyodide.pyimport("proofboard.answers.queries"),
    };
  } catch (error) {
    throw new Failure(`The engine could not be loaded: ${error.type ?? error.name}.`);
  }
}
