// Runs tools/bytecode.py in Pyodide, on the folder named on the command line.

import { readFile } from "node:fs/promises";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/archives", process.argv[2]);
pyodide.runPython(await readFile(new URL("../tools/bytecode.py", import.meta.url), "utf8"));
