// What this browser has verified before. The page reads it itself, so a returning reader waits for no worker.

import { fetchPublished } from "./worker/published.js";
import { openStore } from "./worker/store.js";

/**
 * Answers are kept under the hash of the data, so the data is fetched all the same.
 * Any fault is a miss: the worker then meets it too, and has the words for it.
 * @param {import("./engine.js").Settings} settings
 * @param {() => void} heard is told whenever some of the data arrives
 * @returns {import("./engine.js").Recall}
 */
export function openKept(settings, heard) {
  const opened = Promise.all([fetchPublished(settings, heard), openStore(settings)]).catch(() => null);
  return async (queries) => {
    const [files, store] = (await opened) ?? [];
    const answers = files && store && (await Promise.all(queries.map((query) => store.get(files.hash, query))));
    return answers?.includes(undefined) ? undefined : answers;
  };
}
