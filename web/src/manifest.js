/** What the build wrote into index.html. @type {import("./types").Manifest} */
export const manifest = JSON.parse(
  document.getElementById("puzzle-lab-manifest")?.textContent ?? "",
);
