// Measuring and cutting a chart's text, which SVG does not wrap. The size is that of `.plot text`.

export const LINE = 14;

const pen = document.createElement("canvas").getContext("2d");
const family = getComputedStyle(document.body).fontFamily;

export function textWidth(words, style = "") {
  pen.font = `${style} 12px ${family}`;
  return pen.measureText(words).width;
}

/** Cuts from the middle, because names most often differ at their ends. */
export function shorten(words, room, style) {
  if (textWidth(words, style) <= room) return words;
  const letters = [...words];
  const keeping = (count) => `${letters.slice(0, count).join("")}…${letters.slice(-count).join("")}`;
  let count = Math.min(letters.length >> 1, Math.ceil(room / 6));
  while (count > 1 && textWidth(keeping(count), style) > room) count -= 1;
  return keeping(count);
}
