// Runs in the worker: starts Pyodide from bytes, installs the wheel, and relays JSON to Python.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { Files, Manifest } from "../types" */

/**
 * The first message says that Python is ready. After that, each request gets one reply, in order.
 * Anything thrown here ends the worker, and the page shows it.
 * @param {MessagePort} port
 * @param {Files} files
 * @param {Manifest} manifest
 */
export function serve(port, files, manifest) {
  startPython(files, manifest).then((handle) => {
    port.onmessage = ({ data }) => port.postMessage(handle(data));
    port.postMessage("ready");
  }, reportError);
}

/**
 * @param {Files} files
 * @param {Manifest} manifest
 * @returns {Promise<(request: string) => string>}
 */
async function startPython(files, manifest) {
  // Pyodide fetches two files, and only logs a failure to instantiate the first.
  const interpreter = WebAssembly.compile(files.interpreter);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    try {
      const module = await interpreter;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      reportError(error);
      throw error;
    }
  };
  self.fetch = async (url) => new Response(String(url).endsWith(".zip") ? files.stdlib : null);

  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    lockFileContents: { info: manifest.platform, packages: {} },
    createPyodideModule,
  });

  const sitePackages = pyodide.pyimport("site").getsitepackages()[0];
  pyodide.unpackArchive(files.micropip, "wheel", { extractDir: sitePackages });
  const wheel = `/tmp/${manifest.files.solver.name}`;
  pyodide.FS.writeFile(wheel, new Uint8Array(files.solver));
  await pyodide.pyimport("micropip").install(`emfs:${wheel}`);
  return pyodide.pyimport("puzzle_core.bridge").handle;
}
