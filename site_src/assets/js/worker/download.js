// Fetching one file, with progress, and with a failure that names it.

import { Failure } from "./failure.js";

/** Resolves to the file's bytes. `onBytes` hears how many have come so far. */
export async function download(url, cache, onBytes) {
  const name = url.pathname.split("/").at(-1);
  const chunks = [];
  let received = 0;
  try {
    const response = await fetch(url, { cache });
    if (!response.ok) throw new Failure(`${name} could not be fetched: the host answered ${response.status}.`);
    const reader = response.body.getReader();
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      chunks.push(read.value);
      onBytes((received += read.value.length));
    }
  } catch (error) {
    throw error instanceof Failure ? error : new Failure(`${name} could not be fetched: the connection failed.`);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
