"""What some searches need besides this package: NumPy, and tables that take seconds to build.

The build puts the tables in the site, which is also where the installed package finds them. In a
browser Python has no network, so it names what is `Missing`, and the page fetches that and asks
again.
"""

import gzip
import os
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from importlib import invalidate_caches
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

IN_BROWSER = sys.platform == "emscripten"
DELIVERED = Path("/tables")  # Where the page puts them.

# Inside the installed package, and where `python build.py` puts it in a clone.
SITE_FOLDERS = Path(__file__).parent / "static", Path(__file__).parent.parent / "dist" / "site"


class Missing(Exception):  # noqa: N818 (it is no error: the page supplies them)
    def __init__(self, names: list[str], damaged: bool = False) -> None:
        super().__init__(", ".join(names))
        self.names, self.damaged = names, damaged


class Table(NamedTuple):
    title: str
    recipe: object  # All that its contents depend on, so that an outdated file is never read.
    build: Callable[[], bytes]

    @property
    def stem(self) -> str:
        return f"{self.title}-{zlib.crc32(repr(self.recipe).encode()):08x}"

    @property
    def name(self) -> str:
        return f"{self.stem}.gz"


def require(tables: Iterable[Table], numpy: bool) -> None:
    """Name everything at once, so that the page fetches it in one go."""
    if not IN_BROWSER:
        return
    names = [table.name for table in tables if not (DELIVERED / table.name).exists()]
    if numpy and "numpy" not in sys.modules:
        invalidate_caches()
        names += ["numpy"] * (find_spec("numpy") is None)
    if names:
        raise Missing(names)


def load(table: Table) -> bytes:
    """A table's contents, followed by its name. A damaged copy is passed over."""
    require([table], numpy=False)
    for path in _copies(table):
        if contents := read(table, path):
            return contents
    if IN_BROWSER:
        (DELIVERED / table.name).unlink()
        raise Missing([table.name], damaged=True)
    return rebuild(table)


def read(table: Table, path: Path) -> bytes | None:
    """gzip's checksum shows that the file is whole, and the name that it is this table."""
    with suppress(OSError, zlib.error):
        contents = zlib.decompress(path.read_bytes(), wbits=31)
        if contents.endswith(table.name.encode()):
            return contents
    return None


def rebuild(table: Table) -> bytes:
    contents = table.build() + table.name.encode()
    path = cached_copy(table)
    with suppress(OSError):  # With no room to keep it, it is built again the next time.
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(gzip.compress(contents, compresslevel=7, mtime=0))
        unfinished.replace(path)
    return contents


def cached_copy(table: Table) -> Path:
    from platformdirs import user_cache_path  # The browser does not have it.

    return user_cache_path("puzzle-lab") / table.name


def _copies(table: Table) -> Iterator[Path]:
    if IN_BROWSER:
        yield DELIVERED / table.name
        return
    for site in SITE_FOLDERS:
        yield from site.glob(f"assets/{table.stem}.*")
    yield cached_copy(table)
