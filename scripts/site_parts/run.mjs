// Runs compile.py in Pyodide, whose Python is the only one that writes the right bytecode.
// Usage: node run.mjs PYODIDE_FOLDER WORK_FOLDER

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
const source = readFileSync(new URL("compile.py", import.meta.url), "utf8");

async function run(step, options) {
  const pyodide = await loadPyodide(options);
  pyodide.mountNodeFS("/work", work);
  await pyodide.runPythonAsync(`${source}\nawait ${step}()`);
}

try {
  // Without the columns of each instruction, bytecode is much smaller. A traceback still has its lines.
  await run("main", { env: { PYTHONNODEBUGRANGES: "1" } });
  await run("play_packed", { stdLibURL: `${work}/out/python_stdlib.zip` });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
