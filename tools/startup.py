"""The `sitecustomize` module of the page's Python. It puts off work that a start has no use for."""

import gc
import sys
from types import ModuleType


class _Postponed(ModuleType):
    """Stands in for a module, and imports it once something in it is wanted."""

    def __getattr__(self, name: str) -> object:
        if sys.modules.get(self.__name__) is self:
            del sys.modules[self.__name__]
        return getattr(__import__(self.__name__), name)


if __name__ == "sitecustomize":
    sys.modules["_colorize"] = _Postponed("_colorize")  # `traceback` imports it, and it is slow.
    gc.disable()  # Nearly all that a start makes lasts for good. The worker turns it on again.
