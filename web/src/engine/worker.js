// Runs in the worker: starts Pyodide from bytes, installs the wheel, and relays JSON to Python.

import { parseTarGzip } from "nanotar";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

/** @import { PyodideAPI } from "pyodide" */
/** @import { FileRole, Manifest, Parcel } from "../types" */
/** @typedef {(role: FileRole) => Promise<ArrayBuffer>} Inbox Gives a file once it has arrived. */

const LIBRARY = "/lib/python"; // Where tools/runtime.py puts the standard library and micropip.
const TABLES = "/tables"; // Where puzzle_core/supplies.py looks.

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
      let turn = Promise.resolve();
      /** @param {string | Parcel} message */
      async function answer(message) {
        if (message === "heap") return port.postMessage(String(heapSize(pyodide)));
        if (typeof message === "string") return port.postMessage(handle(message));
        await stock(pyodide, manifest, message);
        port.postMessage("done");
      }
      port.onmessage = ({ data }) => (turn = turn.then(() => answer(data)).catch(reportError));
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
  const interpreter = file("interpreter").then((bytes) => WebAssembly.compile(bytes));
  const library = file("library").then((bytes) => parseTarGzip(bytes));
  library.catch(reportError); // Pyodide would go on without it.

  // Pyodide fetches the interpreter, and only logs a failure to instantiate it. It also fetches a
  // zip file of the library, which can stay empty.
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    try {
      const module = await interpreter;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      reportError(error);
      throw error;
    }
  };
  self.fetch = async () => new Response();

  const pyodide = await loadPyodide({
    indexURL: "memory:/",
    lockFileContents: { info: manifest.platform, packages: {} },
    createPyodideModule,
    env: { PYTHONPATH: LIBRARY },
    async fsInit(FS) {
      const files = await library;
      const folders = new Set(files.map(({ name }) => name.replace(/[^/]*$/, "")));
      for (const folder of folders) FS.mkdirTree(`/${folder}`);
      for (const { name, data = new Uint8Array() } of files)
        FS.writeFile(`/${name}`, data, { canOwn: true });
    },
  });

  const gc = pyodide.pyimport("gc"); // tools/startup.py has turned it off.
  await install(pyodide, manifest.wheels.solver, await file("solver"));
  pyodide.pyimport("puzzle_core.bridge");
  gc.freeze();
  gc.enable();
  return pyodide;
}

/**
 * Python checks a table when it reads it. A wheel is checked here, since half of one must not be
 * installed.
 * @param {PyodideAPI} pyodide
 * @param {Manifest} manifest
 * @param {Parcel} supply
 */
async function stock(pyodide, manifest, { name, bytes }) {
  if (name !== "numpy") {
    pyodide.FS.mkdirTree(TABLES);
    pyodide.FS.writeFile(`${TABLES}/${name}`, new Uint8Array(bytes));
  } else if (manifest.supplies.numpy.url.includes(`.${fingerprint(pyodide, bytes)}.`)) {
    await install(pyodide, manifest.wheels.numpy, bytes);
  }
}

/** In bytes. It never shrinks. @param {PyodideAPI} pyodide */
function heapSize(pyodide) {
  const view = pyodide.toPy(new Uint8Array(1)).getBuffer();
  const { byteLength } = view.data.buffer;
  view.release();
  return byteLength;
}

/** What tools/site.py puts in a file's name. @param {PyodideAPI} pyodide @param {ArrayBuffer} bytes */
const fingerprint = (pyodide, bytes) =>
  pyodide.pyimport("hashlib").sha256(pyodide.toPy(bytes)).hexdigest().slice(0, 10);

/** @param {PyodideAPI} pyodide @param {string} wheel Its file's name. @param {ArrayBuffer} bytes */
async function install(pyodide, wheel, bytes) {
  const path = `/tmp/${wheel}`;
  pyodide.FS.writeFile(path, new Uint8Array(bytes));
  await pyodide.pyimport("micropip").install(`emfs:${path}`);
  pyodide.FS.unlink(path);
}
