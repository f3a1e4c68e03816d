"""Zip files, wheels and tar files, held as their members' contents by name."""

import gzip
import hashlib
import tarfile
from base64 import urlsafe_b64encode
from collections.abc import Sequence
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

Members = dict[str, bytes]


def read(path: Path) -> Members:
    with ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def write(path: Path, members: Members) -> None:
    """The same members always give the same bytes, so a file keeps its address on the site."""
    with ZipFile(path, "w") as archive:
        for name, content in (_recorded(members) if path.suffix == ".whl" else members).items():
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED, compresslevel=9)


def write_tar(path: Path, members: Members) -> None:
    """Gzipped, and as repeatable as `write`."""
    tar = BytesIO()
    with tarfile.open(fileobj=tar, mode="w", format=tarfile.GNU_FORMAT) as archive:
        for name, content in members.items():
            header = tarfile.TarInfo(name)
            header.size = len(content)
            archive.addfile(header, BytesIO(content))
    path.write_bytes(gzip.compress(tar.getvalue(), compresslevel=6, mtime=0))


def without(members: Members, patterns: Sequence[str], except_for: Sequence[str] = ()) -> Members:
    return {
        name: content
        for name, content in members.items()
        if not _matches(name, patterns) or _matches(name, except_for)
    }


def _matches(name: str, patterns: Sequence[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def _recorded(members: Members) -> Members:
    """With a RECORD that lists the wheel as it now is."""
    [record] = [name for name in members if name.endswith(".dist-info/RECORD")]
    lines = [
        f"{name},sha256={_digest(content)},{len(content)}\n"
        for name, content in members.items()
        if name != record
    ]
    return members | {record: "".join([*lines, f"{record},,\n"]).encode()}


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
