"""What the page's Python does without. Each is a pattern for the names of files in an archive."""

from .archives import Members, without

# Most of these need a terminal, a network, another process or another system.
_UNUSED_MODULES = """
    __hello__ __phello__ _pydatetime _pyio _pyrepl antigravity asyncio/__main__ asyncio/windows_*
    bdb cmd compileall concurrent/futures/interpreter concurrent/futures/process
    concurrent/interpreters cProfile doctest encodings fileinput ftplib getopt getpass
    http/cookiejar http/cookies http/server imaplib logging/config logging/handlers mailbox
    modulefinder multiprocessing netrc optparse pdb pickletools plistlib poplib profile pstats pty
    pyclbr sched shelve smtplib socketserver sqlite3 ssl symtable tabnanny this trace tty
    unittest urllib/robotparser wave webbrowser wsgiref xml xmlrpc zipapp
"""

_EXCEPTIONS = """
    _pyrepl/__init__ _pyrepl/pager encodings/__init__ encodings/aliases encodings/ascii
    encodings/charmap encodings/cp437 encodings/idna encodings/latin_1 encodings/punycode
    encodings/utf_* encodings/*escape
"""

_UNUSED_IN_NUMPY = """
    */tests/* *_tests.*.so */_simd.*.so */conftest.py */testutils.py numpy/testing/*
    *.pyi *.pxd *.a */include/* */pkgconfig/* */_examples/* */entry_points.txt
    numpy/_pyinstaller/* numpy/doc/* numpy/f2py/*
"""

_UNUSED_IN_THE_SOLVER = "__main__ cli experiments/spreading hosting offline"


def pruned_stdlib(members: Members) -> Members:
    return without(members, _files_of(_UNUSED_MODULES), except_for=_files_of(_EXCEPTIONS))


def pruned_numpy(members: Members) -> Members:
    return without(members, _UNUSED_IN_NUMPY.split())


def pruned_solver(members: Members) -> Members:
    return without(members, [f"puzzle_core/{name}" for name in _files_of(_UNUSED_IN_THE_SOLVER)])


def _files_of(modules: str) -> list[str]:
    return [module + ending for module in modules.split() for ending in (".py", "/*")]
