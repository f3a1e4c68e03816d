"""The page's only door into Python: `handle` takes a request and gives a reply, both in JSON.

A request is `{"ask": name, …}`, which calls the method of that name in one of the `PARTS`, with
the rest as keywords. Boards cross as text in rows. The reply is `{"value": …}` or `{"error": …}`,
or `{"needs": …}` for a request to be made again once the page has supplied some files.
"""

import gc
import json
from collections.abc import Callable
from functools import cache
from importlib import import_module

from ..errors import InputError
from ..heuristics import NAMED_FUNCTIONS
from ..heuristics.script import Script
from ..supplies import IN_BROWSER, Missing
from .solving import WITHIN_A_RUN

PARTS = "Solving", "Watching", "Comparing", "Checking"  # Classes, each in a module of its name.
CUSTOM = "custom"  # What settings call the function in the editor.

NAMED_FUNCTIONS[CUSTOM] = Script(None, "")  # A link may name it before the reader has run it.


def handle(request: str) -> str:
    """Never raises: a refusal has a code for the page to word, and a fault has only its text."""
    try:
        arguments = json.loads(request)
        name = arguments.pop("ask")
        if IN_BROWSER and name not in WITHIN_A_RUN:
            gc.enable()
        method = _method(name)
        return json.dumps({"value": method(**arguments)}, allow_nan=False)
    except Missing as missing:
        return json.dumps({"needs": missing.names, "damaged": missing.damaged})
    except InputError as error:
        return json.dumps({"error": error.as_dict()}, default=str)
    except Exception as error:
        return json.dumps({"error": {"code": "fault", "values": {}, "message": repr(error)}})


@cache
def part(name: str) -> object:
    """What one view of the page is doing. It is imported on first use, to keep the start short."""
    return getattr(import_module(f".{name.lower()}", __name__), name)()


def _method(name: str) -> Callable[..., object]:
    for each in map(part, PARTS):
        if not name.startswith("_") and hasattr(each, name):
            method: Callable[..., object] = getattr(each, name)
            return method
    raise LookupError(name)
