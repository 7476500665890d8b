// The three files that decide every figure, and one hash of their bytes as they arrived.

import { download } from "./download.js";

export async function fetchPublished({ root, version, engine: engineUrl }, progress, cache) {
  const heard = () => progress("data");
  // The data is revalidated on every page: it is what the host serves now that is being checked.
  const data = (name) => download(new URL(`api/v1/${name}?v=${version}`, root), cache ?? "no-cache", heard);
  const files = await Promise.all([
    data("evidence.json"),
    data("board.json"),
    download(new URL(engineUrl), cache, heard),
  ]);
  const [evidence, board, engine] = files;
  return { evidence, board, engine, hash: await hashOf(files) };
}

/** Null on plain HTTP, where browsers offer no hashing. Nothing is then kept. */
async function hashOf(files) {
  if (!crypto.subtle) return null;
  const digests = await Promise.all(files.map((bytes) => crypto.subtle.digest("SHA-256", bytes)));
  return digests.map((digest) => btoa(String.fromCharCode(...new Uint8Array(digest)))).join(" ");
}
