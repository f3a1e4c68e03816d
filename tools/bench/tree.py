"""The Search view."""

from statistics import median

from ..datasets import lab16
from . import Rows
from .tab import SCRUB, STATE, Tab

# Presses Next some times, and gives the milliseconds from each press to the end of the next paint.
_STEP = """async (count) => {
  const times = [];
  while (times.length < count) {
    const began = performance.now();
    document.querySelector('[data-testid=next]').click();
    do await new Promise(requestAnimationFrame);
    while (document.querySelector('.canvas.stale'));
    await new Promise((resolve) => setTimeout(resolve));
    times.push(performance.now() - began);
    await new Promise((resolve) => setTimeout(resolve, 60));
  }
  return times;
}"""

# Drags the tree round in a circle.
_DRAG = """(frame) => {
  const canvas = document.querySelector('[data-testid=tree]');
  const [clientX, clientY] = [950 + 120 * Math.cos(frame / 9), 300 + 60 * Math.sin(frame / 9)];
  const type = frame === 1 ? 'mousedown' : 'mousemove';
  canvas.dispatchEvent(
    new MouseEvent(type, { clientX, clientY, buttons: 1, bubbles: true, view: window }));
}"""


def rows(tab: Tab) -> Rows:
    page = tab.page
    link = f"view=search&board={lab16()[13][0]}"
    with tab.memory() as megabytes:
        tab.follow(link)
        yield "Search view: lab board 13, to its end", f"{tab.seconds_after('Run'):.2f} s"
        yield "Search view: then a jump to its last step", f"{tab.seconds_after('Last'):.2f} s"
        for step in 300_000, 590_000, 100_000, 598_000:
            page.locator(".scrubber input").fill(str(step))
            page.wait_for_function(f"{STATE} === 'solved'")
    yield "Search view: most memory, with four more jumps", f"{max(megabytes):.0f} MB"

    for nodes, framing in ("dots", "&fit=1"), ("boards", ""):
        tab.follow(f"{link}&run=1&step=9900{framing}", "solved")
        page.wait_for_timeout(1000)
        times = page.evaluate(_STEP, 40)
        figure = f"{median(times):.0f} ms (slowest {max(times):.0f} ms)"
        yield f"Search view: a step, among 20,000 {nodes}", figure
        yield f"Search view: frames a second, panning the {nodes}", f"{tab.frame_rate(_DRAG):.0f}"
        page.mouse.up()
    yield "Search view: frames a second while scrubbing", f"{tab.frame_rate(SCRUB):.0f}"

    tab.follow("view=search&board=2,1,3/4,5,6/7,8,0", "unsolvable")
    seconds = tab.seconds_after("Search anyway")
    yield "Search view: all 181,440 states of an unsolvable 8-puzzle", f"{seconds:.2f} s"
