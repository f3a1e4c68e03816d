"""The Python that the page runs: pruned, so that it downloads sooner, and compiled, so that it
starts sooner.
"""

import hashlib
import json
import shutil
import sys
import tomllib
from collections.abc import Callable
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import NamedTuple

from hatchling.builders.wheel import WheelBuilder

from . import archives
from .archives import Members
from .environment import PIP_FLAGS, ROOT, WEB, npm, run
from .pruning import pruned_numpy, pruned_solver, pruned_stdlib

PYODIDE = WEB / "node_modules" / "pyodide"
MICROPIP_VERSION = "0.11.1"
NUMPY_VERSION = "2.6.0"
LIBRARY = "lib/python"  # Where web/src/engine/worker.js has Python look.

_CACHE = ROOT / ".cache"
_STARTUP = Path(__file__).with_stem("startup")
_RECIPE = [_STARTUP, *map(Path(__file__).with_stem, ("archives", "bytecode", "pruning", "runtime"))]


class _Archive(NamedTuple):
    source: Path
    prune: Callable[[Members], Members] = dict

    @property
    def compiled(self) -> Path:
        """Where it is cached. Any change to what it is made from gives a new place."""
        inputs = [self.source, PYODIDE / "package.json", *_RECIPE]
        digest = hashlib.sha256(b"".join(path.read_bytes() for path in inputs)).hexdigest()
        return _CACHE / "compiled" / self.source.stem / digest[:16] / self.source.name


def compiled_archives(scratch: Path) -> dict[str, Path]:
    """The library, as a tar file to unpack at the root, and the wheels that micropip installs."""
    solver = _slim_wheel(scratch)
    wanted = {
        "stdlib": _Archive(PYODIDE / "python_stdlib.zip", _with_startup),
        "micropip": _Archive(micropip_wheel()),
        "numpy": _Archive(numpy_wheel(), pruned_numpy),
        "solver": _Archive(solver),
    }
    if missing := [archive for archive in wanted.values() if not archive.compiled.exists()]:
        _compile(missing)

    # Plain files, since Python inflates and reads each module of a zip file twice. The package's
    # bytecode is among them because micropip is slow to unpack a file.
    library = archives.read(wanted["stdlib"].compiled) | archives.read(wanted["micropip"].compiled)
    bytecode = archives.read(wanted["solver"].compiled)
    members = {f"{LIBRARY}/{name}": content for name, content in library.items()}
    members |= {_in_pycache(name): bytecode[name] for name in bytecode if name.endswith(".pyc")}
    archives.write_tar(tar := scratch / "python_library.gz", members)
    return {"library": tar, "solver": solver, "numpy": wanted["numpy"].compiled}


def platform() -> dict[str, str]:
    """What Pyodide says about its own build."""
    info: dict[str, str] = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())["info"]
    return info


def micropip_wheel() -> Path:
    return _wheel("micropip", MICROPIP_VERSION)


def numpy_wheel() -> Path:
    return _wheel("numpy", NUMPY_VERSION)


def _wheel(name: str, version: str) -> Path:
    """Pyodide's npm package has no Python packages in it, so they come from pip."""
    python, tag = _python_version(), f"pyemscripten_{platform()['abi_version']}_wasm32"
    folder, pattern = _CACHE / "wheels" / tag, f"{name}-{version}-*.whl"
    if not any(folder.glob(pattern)):
        wanted = "--only-binary=:all:", f"--python-version={python}", f"--platform={tag}"
        pip = sys.executable, "-m", "pip", "download", "--no-deps", *PIP_FLAGS
        run(*pip, *wanted, "--dest", folder, f"{name}=={version}")
    return next(folder.glob(pattern))


def _python_version() -> str:
    return platform()["python"].rpartition(".")[0]


def _slim_wheel(folder: Path) -> Path:
    """The package as the browser installs it: with no site inside, and requiring nothing."""
    config = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    del config["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]
    for name in "readme", "dependencies", "optional-dependencies":
        del config["project"][name]
    builder = WheelBuilder(str(ROOT), config=config)
    [wheel] = builder.build(directory=str(folder), versions=["standard"])
    archives.write(Path(wheel), pruned_solver(archives.read(Path(wheel))))
    return Path(wheel)


def _with_startup(stdlib: Members) -> Members:
    return pruned_stdlib(stdlib) | {"sitecustomize.py": _STARTUP.read_bytes()}


def _compile(wanted: list[_Archive]) -> None:
    """All at once, since starting Pyodide takes seconds."""
    with TemporaryDirectory() as scratch:
        copies = [Path(scratch, archive.source.name) for archive in wanted]
        for archive, copy in zip(wanted, copies, strict=True):
            archives.write(copy, archive.prune(archives.read(archive.source)))
        npm("run", "precompile", "--", scratch)
        for archive, copy in zip(wanted, copies, strict=True):
            archives.write(copy, archives.without(archives.read(copy), ["*.py"]))
            _keep(copy, archive.compiled)


def _in_pycache(name: str) -> str:
    """Where Python looks for the bytecode of an installed module that has a source."""
    path = PurePosixPath(f"lib/python{_python_version()}/site-packages", name)
    cached = f"__pycache__/{path.stem}.cpython-{_python_version().replace('.', '')}.pyc"
    return str(path.parent / cached)


def _keep(made: Path, place: Path) -> None:
    """In place of older versions. An interrupted build leaves no half of a file there."""
    shutil.rmtree(place.parent.parent, ignore_errors=True)
    place.parent.mkdir(parents=True)
    shutil.copyfile(made, place.with_suffix(".part")).replace(place)
