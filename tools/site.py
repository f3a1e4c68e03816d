"""Builds the static site. Every file but index.html has its content's hash in its name."""

import hashlib
import json
import shutil
import sys
import tomllib
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from hatchling.builders.wheel import WheelBuilder

from .environment import PIP_FLAGS, ROOT, WEB, npm, run
from .manifest import menus

SITE = ROOT / "dist" / "site"
PYODIDE = WEB / "node_modules" / "pyodide"
MICROPIP_VERSION = "0.11.1"


def build_site(site: Path) -> None:
    with TemporaryDirectory() as scratch:
        parts = Path(scratch)
        npm("run", "bundle", "--", parts)
        sources = {
            "script": parts / "main.js",
            "styles": parts / "main.css",
            "libraries": parts / "libraries.js",
            "icon": WEB / "icon.svg",
            "worker": parts / "worker.js",
            "interpreter": PYODIDE / "pyodide.asm.wasm",
            "stdlib": PYODIDE / "python_stdlib.zip",
            "micropip": micropip_wheel(),
            "solver": _slim_wheel(parts),
        }
        shutil.rmtree(site, ignore_errors=True)
        (site / "assets").mkdir(parents=True)
        files = {role: _publish(path, site) for role, path in sources.items()}

    addresses = {role: files.pop(role)["url"] for role in ("script", "styles", "icon")}
    platform = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    facts = {"libraries": files.pop("libraries")["url"], "files": files, "platform": platform}
    manifest = json.dumps(facts | menus(), separators=(",", ":"))
    page = Template((WEB / "index.html").read_text(encoding="utf-8"))
    html = page.substitute(addresses, manifest=manifest.replace("<", "\\u003c"))
    (site / "index.html").write_text(html, encoding="utf-8")
    shutil.copy(WEB / "notices.txt", site)


def micropip_wheel() -> Path:
    """Pyodide's npm package has no Python packages in it, so micropip comes from pip."""
    folder = ROOT / ".cache"
    wheel = folder / f"micropip-{MICROPIP_VERSION}-py3-none-any.whl"
    if not wheel.exists():
        wanted = "--no-deps", "--only-binary=:all:", "--python-version=3.14"
        pip = sys.executable, "-m", "pip", "download", *PIP_FLAGS
        run(*pip, *wanted, "--dest", folder, f"micropip=={MICROPIP_VERSION}")
    return wheel


def _slim_wheel(folder: Path) -> Path:
    """The package as the browser installs it: without the hook that would put the site inside."""
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    del config["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]
    del config["project"]["readme"]
    builder = WheelBuilder(str(ROOT), config=config)
    [wheel] = builder.build(directory=str(folder), versions=["standard"])
    return Path(wheel)


def _publish(source: Path, site: Path) -> dict[str, object]:
    content = source.read_bytes()
    url = f"assets/{source.stem}.{hashlib.sha256(content).hexdigest()[:10]}{source.suffix}"
    (site / url).write_bytes(content)
    return {"url": url, "name": source.name, "size": len(content)}


if __name__ == "__main__":
    build_site(SITE)
    print(f"Built {SITE.relative_to(ROOT)}", flush=True)
