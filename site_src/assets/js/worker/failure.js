/** A reason, in words for the reader, why no figure can be shown. */
export class Failure extends Error {
  /**
   * `mayBeCached`: fresh data might pass. `stale`: a fresh page might. `script`: this one did not load.
   */
  constructor(cause, { mayBeCached = false, stale = false, script = null } = {}) {
    super(cause);
    Object.assign(this, { mayBeCached, stale, script });
  }

  static describe(error) {
    if (error instanceof Failure) return { cause: error.message, stale: error.stale, script: error.script };
    // A Python error's message may quote the evidence, so only its type is told.
    return { cause: `The check stopped on an error: ${error.type ?? error.message}.` };
  }
}
