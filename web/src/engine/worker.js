// Runs in the worker: starts Pyodide from bytes, installs the wheel, and relays JSON to Python.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { PyodideAPI } from "pyodide" */
/** @import { FileRole, Manifest, Parcel } from "../types" */
/** @typedef {(role: FileRole) => Promise<ArrayBuffer>} Inbox Gives a file once it has arrived. */

/**
 * The page first sends the files that Python starts from, and is told when it is ready. After
 * that, each message gets one reply, in order. Anything thrown here ends the worker, and the page
 * shows it.
 * @param {MessagePort} port
 * @param {Manifest} manifest
 * @param {Parcel[]} early The files that came before this script.
 */
export function serve(port, manifest, early) {
  startPython(openInbox(port, early), manifest)
    .then((pyodide) => {
      const { handle } = pyodide.pyimport("puzzle_core.bridge");
      port.onmessage = ({ data }) => port.postMessage(handle(data));
      port.postMessage("ready");
    })
    .catch(reportError);
}

/** @param {MessagePort} port @param {Parcel[]} early @returns {Inbox} */
function openInbox(port, early) {
  const parcels = [...early];
  port.onmessage = ({ data }) => parcels.push(data);
  return async (role) => {
    for (;;) {
      const index = parcels.findIndex(({ name }) => name === role);
      if (index >= 0) return parcels.splice(index, 1)[0].bytes;
      await new Promise((next) => port.addEventListener("message", next, { once: true }));
    }
  };
}

/** @param {Inbox} file @param {Manifest} manifest */
async function startPython(file, manifest) {
  // Pyodide fetches two files, and only logs a failure to instantiate the first.
  const interpreter = file("interpreter").then((bytes) => WebAssembly.compile(bytes));
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    try {
      const module = await interpreter;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      reportError(error);
      throw error;
    }
  };
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".zip") ? await file("stdlib") : null);

  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    lockFileContents: { info: manifest.platform, packages: {} },
    createPyodideModule,
  });

  const sitePackages = pyodide.pyimport("site").getsitepackages()[0];
  pyodide.unpackArchive(await file("micropip"), "wheel", { extractDir: sitePackages });
  await install(pyodide, manifest.wheels.solver, await file("solver"));
  return pyodide;
}

/** @param {PyodideAPI} pyodide @param {string} wheel Its file's name. @param {ArrayBuffer} bytes */
async function install(pyodide, wheel, bytes) {
  const path = `/tmp/${wheel}`;
  pyodide.FS.writeFile(path, new Uint8Array(bytes));
  await pyodide.pyimport("micropip").install(`emfs:${path}`);
  pyodide.FS.unlink(path);
}
