// A proposed revision, written out: as a command for a POSIX shell, and as a new issue on GitHub.

/** In single quotes a shell reads nothing as syntax. A terminal would still act on a control character. */
function quoted(word) {
  const text = word.replace(/\p{Cc}/gu, " ");
  return /^\w[\w.,:/=+-]*$|^--[a-z]*$/.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;
}

export function command({ model, test, value, reason, setting, served, url, correction }) {
  const operands = [model, test, value];
  const named = Object.entries({ "--reason": reason, "--setting": setting, "--served": served, "--url": url });
  const options = [...named.filter(([, given]) => given).flat(), ...(correction ? ["--correction"] : [])];
  // A negative value would be taken for an option.
  const words = operands.some((word) => word.startsWith("-")) ? [...options, "--", ...operands] : [...operands, ...options];
  return ["proofboard", "revise", ...words].map(quoted).join(" ");
}

/** The address of a new issue that holds `lines`, or null if `repository` is not on GitHub. */
export function newIssue(repository, title, lines) {
  const [, name] = /^https?:\/\/(?:www\.)?github\.com\/([\w.-]+\/[\w.-]+?)(?:\.git)?(?:[/?#]|$)/i.exec(repository) ?? [];
  if (!name) return null;
  // Indented, Markdown shows each line as it is.
  const body = lines.map((line) => `    ${line.replace(/\p{Cc}/gu, " ")}`).join("\n");
  return `https://github.com/${name}/issues/new?${new URLSearchParams({ title, body })}`;
}
