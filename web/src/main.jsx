import { render } from "preact";
import { boot } from "./engine/python.js";
import { followLink } from "./state/link.js";
import { App } from "./views/App.jsx";
import { listenToKeys } from "./views/keys.js";
import "./styles/theme.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/board.css";
import "./styles/stage.css";
import "./styles/dialogs.css";

boot();
followLink();
listenToKeys();
render(<App />, /** @type {HTMLElement} */ (document.getElementById("app")));
document.getElementById("no-script")?.remove();
