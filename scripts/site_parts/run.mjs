// Runs compile.py in Pyodide, whose Python is the only one that writes the right bytecode.
// Usage: node run.mjs PYODIDE_FOLDER WORK_FOLDER

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`).href);
// Without the columns of each instruction, bytecode is much smaller. A traceback still has its lines.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/work", work);
try {
  await pyodide.runPythonAsync(`${readFileSync(new URL("compile.py", import.meta.url), "utf8")}\nawait main()`);
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
