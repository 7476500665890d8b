// An evaluator's file, fetched within limits and without saying who asks.

const MOST_MEBIBYTES = 16;
const MOST_SECONDS = 30;

/** Why there is no file to check, in words for the reader. */
export class NotFetched extends Error {}

/** @param {string} address */
export async function fetchFile(address) {
  const { host } = new URL(address);
  const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
  try {
    const reply = await fetch(address, { credentials: "omit", referrerPolicy: "no-referrer", cache: "no-store", signal });
    if (!reply.ok) throw new NotFetched(`${host} did not give the file: it answered with status ${reply.status}.`);
    return await withinLimit(reply);
  } catch (error) {
    if (error instanceof NotFetched) throw error;
    throw new NotFetched(signal.aborted ? `${host} took over the limit of ${MOST_SECONDS} seconds.` : `${host} could not be reached.`);
  }
}

/** @param {Response} reply */
async function withinLimit(reply) {
  const reader = reply.body?.getReader();
  const chunks = [];
  let size = 0;
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    size += chunk.length;
    if (size > MOST_MEBIBYTES * 2 ** 20) {
      await reader?.cancel();
      throw new NotFetched(`The file is over this check's limit of ${MOST_MEBIBYTES} MiB.`);
    }
    chunks.push(chunk);
  }
  return new Blob(chunks).arrayBuffer();
}
