// Fetching one file, with progress, and with a failure that names it.

import { Failure } from "./failure.js";

/** Resolves to a stream of the file's bytes. `onBytes` hears how many have come so far. */
export async function stream(url, cache, onBytes) {
  const failure = (why) => new Failure(`${url.pathname.split("/").at(-1)} could not be fetched: ${why}.`);
  const lost = () => Promise.reject(failure("the connection failed"));
  const response = await fetch(url, { cache }).catch(lost);
  if (!response.ok) throw failure(`the host answered ${response.status}`);
  const reader = response.body.getReader();
  let received = 0;
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await reader.read().catch(lost);
      if (done) return controller.close();
      onBytes((received += value.length));
      controller.enqueue(value);
    },
  });
}

/** Resolves to all of a stream's bytes. A `Response` would do it too, but lose the failure's words. */
export async function gather(bytes) {
  const reader = bytes.getReader();
  const chunks = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) chunks.push(read.value);
  const whole = new Uint8Array(chunks.reduce((length, chunk) => length + chunk.length, 0));
  let filled = 0;
  for (const chunk of chunks) {
    whole.set(chunk, filled);
    filled += chunk.length;
  }
  return whole;
}

export const download = (url, cache, onBytes) => stream(url, cache, onBytes).then(gather);
