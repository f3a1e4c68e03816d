"""A search as flat data, from which a view can draw any step in either direction.

Step 0 is the start. Step k takes and expands the kth node, and runs on until the next is known.
The last step expands nothing: it takes the goal, or says why the search ended.

A search may have millions of steps, so there are two kinds of data. A `Survey` runs it once at
full speed, for its timeline. A `Replay` runs it again, as far as a window of steps, and records
that window node by node. docs/recording.md describes both formats.
"""

from .replay import Replay
from .survey import Survey, watched

__all__ = ["Replay", "Survey", "watched"]
