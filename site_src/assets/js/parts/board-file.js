// A source that the board keeps in its own repository, cited as `board:PATH`.

import { outsideLink } from "./dom.js";

const IN_BOARD = "board:";

/** @param {string} url */
export const isInBoard = (url) => url.startsWith(IN_BOARD);

/**
 * The file's name, as a link if the site knows where its repository shows files. That shows today's, so no line is linked.
 * @param {string} url
 */
export function boardFile(url) {
  const [path, { files }] = [url.slice(IN_BOARD.length), document.documentElement.dataset];
  return [files ? outsideLink(files + path, decoded(path)) : decoded(path), " in this board's repository"];
}

/** @param {string} path */
function decoded(path) {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}
