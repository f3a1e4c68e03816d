// The drawing libraries, which are fetched when the Search view first opens.

import { signal } from "@preact/signals";
import { Failure } from "../failure.js";
import { manifest } from "../manifest.js";

/** @typedef {typeof import("../libraries.js")} Libraries */

export const libraries = signal(/** @type {Libraries | Failure | null} */ (null));

let loading = false;

export function loadLibraries() {
  if (loading) return;
  loading = true;
  libraries.value = null;
  const script = Object.assign(document.createElement("script"), { src: manifest.libraries });
  script.onload = script.onerror = () => {
    const loaded = Reflect.get(self, "puzzleLabLibraries");
    libraries.value = loaded ?? new Failure("libraries", { file: manifest.libraries });
    loading = Boolean(loaded);
  };
  document.head.append(script);
}

/** For code that runs only once they are here. */
export const library = () => /** @type {Libraries} */ (libraries.peek());
