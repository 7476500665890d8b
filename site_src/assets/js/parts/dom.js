// Making elements. Strings become text nodes, so nothing in the evidence is ever read as markup.

/** `h("td.name.wide", {title}, ...children)`. The attributes are optional, and empty children are skipped. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (isPresent(value)) element.setAttribute(name, value);
  }
  return fill(element, children);
}

/** Replace what `element` holds. Children may be nested in arrays. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** Words for a screen reader, where the eye has a sign or a column to go by. */
export const spoken = (words) => h("span.spoken", words);

/** A section with its heading, and a line about it, in the margin. */
export const section = (title, about, ...body) => h("section.split", h("header", h("h2", title), h("p", about)), h("div", body));

export function outsideLink(url, words = url) {
  return /^https?:\/\//i.test(url) ? h("a", { href: url, rel: "nofollow noopener noreferrer" }, words) : words;
}

export const sentence = (words) => `${words[0].toUpperCase()}${words.slice(1)}.`;

const isPresent = (value) => value !== null && value !== undefined && value !== false;
