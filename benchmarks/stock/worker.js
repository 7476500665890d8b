// Starts Pyodide as it is released, and runs nothing in it. It is spared even its list of packages.

import { loadPyodide } from "./pyodide.mjs";

const here = new URL(".", import.meta.url).href;
const lockFileContents = { info: { abi_version: "2026_0" }, packages: {} };
await loadPyodide({ indexURL: here, packageBaseUrl: here, lockFileContents });
postMessage("started");
