"""What `pip install` gives, in a clean environment outside the clone."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tools.environment import ROOT


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a commit, with nothing installed. Only Pyodide's bytecode is kept."""
    copy = tmp_path / "repository"
    listed = run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT)
    for name in filter(lambda name: (ROOT / name).is_file(), listed.split("\0")):
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, copy / name)
    shutil.copytree(ROOT / ".cache" / "compiled", copy / ".cache" / "compiled")
    author = "-c", "user.name=test", "-c", "user.email=test@example.invalid"
    for command in (
        ["init"],
        ["add", "--force", "."],
        [*author, "commit", "--no-gpg-sign", "-m", "Test"],
    ):
        run("git", *command, cwd=copy)
    return copy


def test_a_wheel_built_from_a_git_url_serves_a_working_page(repository, tmp_path, new_lab):
    run(sys.executable, "-m", "venv", "clean", cwd=tmp_path)
    programs = tmp_path / "clean" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "wheel", f"git+{repository.as_uri()}", cwd=tmp_path)
    run(programs / "pip", "install", "--no-index", *tmp_path.glob("*.whl"), cwd=tmp_path)

    run(programs / "puzzle", "site", "site", cwd=tmp_path)
    [slim] = tmp_path.glob("site/assets/puzzle_core*.whl")
    packed = {Path(name).suffix for name in zipfile.ZipFile(slim).namelist()}
    assert packed == {".py", ".typed", ".txt", ""}

    serve = [programs / "puzzle", "serve", "--port=0", "--no-open"]
    without_node = os.environ | {"PATH": str(programs)}
    pipes = {"stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(serve, cwd=tmp_path, env=without_node, **pipes) as server:
        try:
            [address] = re.findall(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            new_lab(address).load("algorithm=idastar&run=1", "solved").reads(length=15)
        finally:
            server.terminate()
