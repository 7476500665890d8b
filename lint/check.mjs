// Lints every script, and checks the types of each one that untyped.txt does not name.
// tsc reports on all that a script imports and has no setting to spare a file, so its report is sifted here.

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

const ROOT = new URL("..", import.meta.url);
const UNTYPED = "lint/untyped.txt";
// Each has globals of its own, and so a tsconfig of its own.
const PLACES = ["page", "worker", "node"];

/**
 * @param {string} tool
 * @param {string[]} args
 */
function run(tool, args) {
  const program = fileURLToPath(new URL(`lint/node_modules/.bin/${tool}`, ROOT));
  const { status, stdout } = spawnSync(process.execPath, [program, ...args], {
    cwd: ROOT,
    encoding: "utf8",
    maxBuffer: Infinity,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const report = stdout.trim();
  return status === 0 ? "" : report || `${tool} failed.`;
}

/** @param {string} place */
function typeErrors(place) {
  const report = run("tsc", ["--project", `lint/tsconfig.${place}.json`, "--pretty", "false"]);
  // The further lines of one error are indented.
  return report.split(/\n(?=\S)/).filter(Boolean);
}

/** @param {string} error */
const fileOf = (error) => error.replace(/\(\d+,\d+\): .*/s, "");

const spared = new Set(readFileSync(new URL(UNTYPED, ROOT), "utf8").match(/^[^#\n].*/gm));
const errors = [...new Set(PLACES.flatMap(typeErrors))];
const failing = new Set(errors.map(fileOf));
const faults = [
  run("oxlint", ["--config", "lint/oxlintrc.json", "--format", "unix"]),
  ...errors.filter((error) => !spared.has(fileOf(error))),
].filter(Boolean);

// After an error of syntax tsc checks no types, so only an otherwise clean run shows that a script passes.
if (!faults.length) {
  for (const path of spared) {
    if (!failing.has(path)) faults.push(`${path} has no type errors, or is gone. Take it out of ${UNTYPED}.`);
  }
}

console.log(faults.join("\n") || "The scripts pass the linter and the type check.");
process.exitCode = faults.length ? 1 : 0;
