"""The Search view's tree, frontier, sentences and timeline."""

import pytest
from playwright.sync_api import expect

from puzzle_core import solve
from puzzle_core.search import TEXTBOOK_ALGORITHMS

from .explorer import NILSSON, TEXTBOOK

SMALL = "4 1 3/7 2 6/5 8 0"


def test_the_nilsson_search_is_its_textbook_figure(explorer):
    explorer.open(f"{NILSSON}&step=7").lab.reads(length=5, expanded=6)
    cards = explorer.cards()
    rows = [[card for card in cards if card[3] == y] for y in sorted({card[3] for card in cards})]
    f = [[int(texts.split(" f ")[1].split()[0]) for _, texts, _, _ in row] for row in rows]
    assert f == [[4], [6, 4, 6], [5, 5, 6], [6, 7, 5, 7], [5], [5, 7]]
    assert rows[0][0][:2] == ("solution", "2 8 3 1 6 4 7 5 g 0 h 4 f 4 1 ✓")
    assert [card[0] for card in rows[2]] == ["expanded", "solution", "frontier"]
    box = explorer.part("tree").bounding_box()
    assert all(0 < x < box["width"] and 0 < y < box["height"] for _, _, x, y in cards)


def test_a_step_is_told_in_words_and_in_pseudocode(explorer):
    explorer.open(f"{NILSSON}&step=3")
    story = explorer.part("story")
    expect(story).to_contain_text("f = 5, the lowest on the frontier")
    expect(story).to_contain_text("Of those that tie, it is the oldest")
    expect(story.get_by_role("listitem")).to_contain_text(["Uf = 6new", "Df = 7new"])
    lit = explorer.part("pseudocode").locator("[aria-current]")
    expect(lit).to_contain_text(["take the lowest", "for each child", "if its board is new"])
    explorer.lab.press("Last")
    expect(lit).to_contain_text(["take the lowest", "if node is the goal"])


@pytest.mark.parametrize("algorithm", TEXTBOOK_ALGORITHMS)
def test_stepping_back_shows_exactly_what_stepping_forward_did(explorer, algorithm):
    lab, result = explorer.lab, solve(SMALL, algorithm=algorithm, node_limit=60)
    explorer.open(f"board={SMALL}&algorithm={algorithm}&node-limit=60&fit=1", result.status)
    lab.reads(expanded=result.expanded)

    def seen(key):
        lab.page.keyboard.press(key)
        words = [explorer.part(name).inner_text() for name in ("story", "step-frontier")]
        return explorer.pixels(), words, explorer.frontier()[:3]

    forward = [seen("ArrowRight") for _ in range(7)]
    lab.page.keyboard.press("End")
    lab.reads(**{"step-generated": result.generated})
    explorer.go_to(8)
    assert [seen("ArrowLeft") for _ in range(7)] == forward[::-1]
    assert len({pixels for pixels, _, _ in forward}) == 7


@pytest.mark.parametrize("tie_break", ["low-h", "fifo", "lifo"])
def test_the_head_of_the_frontier_is_what_the_next_step_takes(explorer, tie_break):
    explorer.open(f"{TEXTBOOK}&tie-break={tie_break}")
    for step in 1, 20, 300, 1400:
        head = explorer.go_to(step).frontier()[0]
        explorer.lab.press("Next")
        explorer.lab.shows(head)


def test_depth_first_has_a_stack_and_bidirectional_two_frontiers(explorer):
    headings = explorer.part("frontier-list").get_by_role("heading")
    explorer.open(f"board={SMALL}&algorithm=idastar&step=3")
    expect(headings).to_contain_text(["Stack"])
    assert explorer.frontier() == ["4 1 3/7 2 6/5 0 8", SMALL]
    explorer.open(f"board={SMALL}&algorithm=bidirectional")
    expect(headings).to_contain_text(["From the start", "From the goal"])
    assert [explorer.frontier(0), explorer.frontier(1)] == [[SMALL], ["1 2 3/4 5 6/7 8 0"]]


def test_a_tie_between_the_two_sides_is_explained(explorer):
    explorer.open("board=2,8,3/1,6,4/7,0,5&goal=snail&algorithm=bidirectional&step=1")
    expect(explorer.part("story")).to_contain_text("lowest is max(f, 2g) = 5, so only the start")


def test_nodes_stay_where_they_are_while_stepping(explorer):
    def places():
        return {card[2:] for card in explorer.cards()}

    explorer.open(f"{NILSSON}&step=2")
    early = places()
    explorer.go_to(6)
    assert len(early) == 7
    assert early < places()


@pytest.mark.parametrize("step", [1, 26, 101, 1481])
def test_the_camera_follows_the_current_node(explorer, step):
    explorer.open(f"{TEXTBOOK}&step={step - 1}").go_to(step)
    tiles = explorer.part("board").get_attribute("data-board").replace("/", " ").split()
    [(_, _, x, y)] = [
        card
        for card in explorer.cards()
        if card[0] in ("current", "solution") and card[1].split()[:8] == [*filter(int, tiles)]
    ]
    box = explorer.part("tree").bounding_box()
    assert 30 < x < box["width"] - 30
    assert 20 < y < box["height"] - 20


def test_a_picked_node_shows_its_path_and_leads_to_its_steps(explorer):
    explorer.open(f"{NILSSON}&step=6")
    [(_, _, x, y)] = [card for card in explorer.cards() if card[1].endswith("f 5 3")]
    explorer.part("tree").click(position={"x": x, "y": y})
    expect(explorer.part("picked")).to_contain_text("Path from the start: U L")
    explorer.lab.shows("2 8 3/0 1 4/7 6 5")
    explorer.lab.press("Generated: step 2")
    explorer.lab.reads(**{"step-expanded": 2})
    explorer.lab.press("Expanded: step 3")
    explorer.lab.reads(**{"step-expanded": 3})


def test_dragging_pans_and_zooming_out_gives_dots(explorer):
    page = explorer.open(f"{TEXTBOOK}&step=1").page
    before, box = explorer.cards()[0], explorer.part("tree").bounding_box()
    page.mouse.move(box["x"] + 50, box["y"] + 300)
    page.mouse.down()
    page.mouse.move(box["x"] + 80, box["y"] + 320)
    page.mouse.up()
    assert explorer.cards()[0][2:] == pytest.approx((before[2] + 30, before[3] + 20), abs=1)
    explorer.lab.press("Last", "Fit")
    expect(page.get_by_role("list", name="Key")).to_contain_text("f = 26")
    explorer.lab.link_has("step=1481&fit=1")


def test_iterations_have_their_counts_and_can_be_jumped_between(explorer):
    lab = explorer.open(f"{TEXTBOOK}&algorithm=idastar").lab
    rows = [row.split() for row in explorer.part("layers").get_by_role("button").all_inner_texts()]
    counts = [int(row[2].replace(",", "")) for row in rows]
    assert [row[1] for row in rows] == ["18", "20", "22", "24", "26"]
    assert sum(counts) == solve("7 2 4/5 0 6/8 3 1", "first", algorithm="idastar").expanded
    lab.press("Next iteration", "Next iteration")
    lab.reads(**{"step-expanded": counts[0] + 1, "step-level": 20})


def test_next_on_solution_walks_the_solution(explorer):
    explorer.open(NILSSON)
    for board in solve("2 8 3/1 6 4/7 0 5", "snail").boards:
        explorer.lab.press("Next on solution")
        explorer.lab.shows(str(board))


def test_h_is_explained_tile_by_tile(explorer):
    explorer.open("board=3,1,2/4,5,6/7,8,0&heuristic=linear-conflict")
    expect(explorer.part("board").locator("small")).to_have_text(["1", "1", "2+2"])
    explorer.lab.press("Why h = 6?")
    expect(explorer.part("working")).to_contain_text("h = 2 + 1 + 1 + 2 = 6")
    expect(explorer.part("working")).to_contain_text("Tile 3 must step out of its line")
