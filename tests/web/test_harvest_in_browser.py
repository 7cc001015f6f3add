"""Bitcoin Harvest and its solitaire in Chromium: by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from gridwright import Cell, harvest
from gridwright.games import Budget
from tests.web.conftest import PATIENCE
from tests.web.harvest_page import HarvestPage, open_game, open_record
from tests.web.tents_page import button, drop, says

OPENING = "pick X", "pick L", "coins a1 d2"
COLOUR_VIOLATIONS = """axe.run({runOnly: ["color-contrast", "link-in-text-block"],
    resultTypes: ["violations"], preload: false}).then(report => report.violations)"""


def stored(page, id):
    return harvest.parse(page.request.get(f"/api/tables/{id}").json()["frame"]["record"])


def cells(names):
    return sorted(map(Cell.parse, names.split()))


@pytest.fixture(scope="module")
def tab(browser, server):
    """One small desktop for most tests: a new window, and its pixels, cost more than many do."""
    options = {"viewport": {"width": 900, "height": 560}, "reduced_motion": "reduce"}
    with browser.new_context(base_url=server.url, **options) as context:
        context.set_default_timeout(PATIENCE)
        yield context.new_page()


@pytest.fixture
def page(tab):
    """The tab, as a new visitor. A script error or a breach of the CSP fails the test."""
    errors = []
    listeners = {
        "pageerror": lambda error: errors.append(error),
        "console": lambda said: "Content Security Policy" in said.text and errors.append(said.text),
    }
    for event, listener in listeners.items():
        tab.on(event, listener)
    yield tab
    for event, listener in listeners.items():
        tab.remove_listener(event, listener)
    tab.context.set_offline(False)
    tab.goto("/api/status")
    tab.evaluate("localStorage.clear()")
    tab.context.clear_cookies()
    assert errors == []


def in_both_themes(page, violations):
    """A theme changes only colours, so the dark one needs only axe's rules about those."""
    found = violations(page)
    page.emulate_media(color_scheme="dark")
    found += page.evaluate(COLOUR_VIOLATIONS)
    page.emulate_media(color_scheme="light")
    return found


def test_a_whole_game_by_real_clicks(page, violations):
    position = harvest.new("Ann, Ben", "6x5", blocked="c3", coins_per_turn=3)
    id, board = open_game(page, **position.options), HarvestPage(page)
    board.wait("pick")
    assert in_both_themes(page, violations) == []
    while not position.over:
        turn = harvest.LEVELS["greedy"].choose(position, Budget(seed=len(position.turns)))
        if turn != harvest.Pass():
            board.play(turn)
        position = position.play(turn)
    assert stored(page, id) == position
    laid = [turn for turn in position.turns if isinstance(turn, harvest.Place)]
    marks = ["AB"[at % 2] for at, turn in enumerate(position.turns) if turn in laid]
    expect(page.locator(".harvester text")).to_have_text(marks)
    expect(button(page, "Confirm")).to_have_count(0)
    expect(page.get_by_text("Has no room")).to_have_count(2)


def test_the_last_turns_have_one_coin_and_then_none(page):
    position = harvest.new("Ann, Ben", "5x4", coins_per_turn=7)
    for turn in "pick I", "pick P", "coins a1 b1 c1 d1 e1 a2 b2":
        position = position.play(turn)
    position = position.play("place a3 b3 a4 b4 c4 coins c2 d2 e2 c3 d3 e3 d4")
    id, board = open_record(page, position), HarvestPage(page)
    for turn in "place a1 b1 c1 d1 e1 coins e4", "place d2 e2 d3 e3 e4":
        board.play(turn)
        position = position.play(turn)
    assert stored(page, id) == position.play("pass").play("pass")


def test_a_turn_by_touch_is_changed_before_it_is_confirmed(new_page, violations):
    page = new_page(phone=True)
    id, board = open_game(page, board="10x10"), HarvestPage(page, touch=True)
    for turn in OPENING:
        board.play(turn)
    board.wait("place")
    board.tap("e5")
    lying = board.ghost
    board.tap("e5")
    assert Cell.parse("e5") in board.ghost != lying
    board.lay(*cells("a1 a2 a3 a4 b4"))
    says(page, "takes 1 coin")
    board.plant("c2", "j10")
    open_game(page)  # Each table keeps its own half-made turn.
    page.get_by_role("radio", name="F").tap()
    page.goto(f"/harvest/table/{id}")
    says(page, "Confirm, or change it")
    board.tap("a3")
    board.lay(*cells("a2 b2 c2 d2 a1"))
    says(page, "takes 2 coins")
    says(page, "Plant 1 more coin")
    board.plant("h1", "h2")
    page.get_by_label("Show who reaches where").tap()
    after = stored(page, id).play("place a1 a2 b2 c2 d2")
    for seat in range(2):
        reach = page.locator(".board .reach").nth(seat)
        expect(reach).to_have_attribute("data-count", str(len(after.reach(seat))))
    assert page.evaluate("[scrollY, document.documentElement.scrollWidth]") == [0, 390]
    expect(button(page, "Confirm")).to_be_in_viewport(ratio=1)
    assert in_both_themes(page, violations) == []
    for width, height in (360, 640), (844, 390):
        page.set_viewport_size({"width": width, "height": height})
        shrunk = "room => document.querySelector('.board').clientWidth < room"
        page.wait_for_function(shrunk, arg=min(width, height - 52))
        assert page.locator(".board .soil").bounding_box()["width"] >= 300
        for part in page.locator(".board"), button(page, "Confirm"):
            expect(part).to_be_in_viewport(ratio=1)
    board.press("Confirm")
    says(page, "Lay your X")
    assert stored(page, id) == after.play("coins h1 h2")


def test_turns_by_keyboard_and_by_wheel(page):
    id, board = open_game(page, blocked="f1 f2 f3 e1 e2 e3"), HarvestPage(page)

    def keys(pressed):
        for key in pressed.split():
            page.keyboard.press(f"Arrow{key}" if key in ("Up", "Down", "Left", "Right") else key)

    for confirm in "c", "Enter":  # From F to I, and then from F to L.
        board.wait("pick")
        page.get_by_role("radio", name="F").focus()
        keys(f"Right {confirm}")
        expect(page.get_by_role("radio", checked=True)).to_have_count(0)
    board.wait("coins")
    page.get_by_role("application").focus()
    keys("Up " * 7 + "Left " * 6 + "Space Down Space")
    says(page, "a2, coin.")
    keys("Enter")
    board.wait("place")
    keys("r")
    says(page, "On a2, b2, b3, b4, b5. It takes 1 coin here.")
    keys("f")
    says(page, "On a1, b1, a2, a3, a4. It takes 2 coins here.")
    keys("Space Right Enter")
    board.press("A turn back")  # A look back loses nothing.
    expect(page.locator(".harvester")).to_have_count(0)
    board.press("A turn on")
    board.wait("coins")
    page.get_by_role("application").focus()
    keys("Right Space Backspace Space Enter")
    says(page, "Lay your I")
    assert str(stored(page, id).turns[-1]) == "place a1 b1 a2 a3 a4 coins b2 c2"

    board.wait("place")
    board.tap("e2")
    says(page, "It covers a blocked cell.")
    page.mouse.move(*board.point("b1"))
    page.mouse.wheel(0, 100)
    says(page, "On b1, b2, b3, b4, b5. It overlaps an earlier harvester.")
    upright = board.ghost
    assert board.spin(4, 60, 90, 90, 30, 4, 4, 4) != upright  # A trackpad's swipe is one turn.
    assert board.spin(100, 100, 100) == upright  # A wheel's notches are one each.


def test_a_hint_is_taken_up_on_a_large_board(page):
    position = harvest.new("Ann, Ben", "64x64").play("pick X").play("pick L")
    id, board = open_record(page, position), HarvestPage(page)
    board.play("coins bl64 bk64")
    board.wait("place")
    for _ in range(4):
        board.press("Zoom in")
    with page.expect_response("**/hint") as hint:
        page.keyboard.press("h")
    says(page, "Use the hint")
    page.keyboard.press("h")
    board.press("Confirm")
    says(page, "Lay your X")
    assert str(stored(page, id).turns[-1]) == hint.value.json()["turn"]


def test_solitaire_keeps_its_turns_and_its_best(page, violations):
    board = HarvestPage(page)
    first, second = harvest.cover(harvest.Solitaire.load("meadow"), "L").solution.placements
    page.goto("/harvest/solitaire")
    page.get_by_role("link", name="Meadow").click()
    says(page, "Best possible: 2 turns")
    page.context.set_offline(True)
    board.lay(*cells("a4 b4 c4 d4 d5"))
    says(page, "The server cannot be reached.")
    expect(page.locator(".harvester text")).to_have_text("1")
    page.context.set_offline(False)
    board.press("Undo")
    board.press("Solution")
    says(page, "Start with")
    board.press("Restart")  # This forgets the help, so it must not leave the solution showing.
    expect(page.locator(".advice")).to_have_attribute("d", "")
    board.lay(*first)
    page.reload()
    says(page, "Turn 2")
    board.lay(*second)
    says(page, "Nothing is quicker")
    assert in_both_themes(page, violations) == []
    page.get_by_role("radio", name="X").check()
    says(page, "without two Xs overlapping")
    page.get_by_role("radio", name="P").check()
    while page.get_by_text("Harvested in").count() == 0:
        board.wait("place")
        board.press("Hint")
        board.press("Use the hint")
        page.locator(".harvest-hand:not([aria-busy=true])").wait_for()
    says(page, "does not count as your best")
    page.get_by_role("link", name="More boards").click()
    says(page, "Perfect: 2 turns")
    assert in_both_themes(page, violations) == []


def test_a_dropped_board_is_edited_kept_and_shared(page, violations, tmp_path):
    file = tmp_path / "board.txt"
    board = HarvestPage(page)
    file.write_text("o . . .\r\n. . . O\r\n", encoding="utf-16")
    page.goto("/harvest/solitaire")
    says(page, "Meadow")
    drop(page, file)
    says(page, "L needs 1 turn")
    page.mouse.click(*board.point("b1"), button="right")
    page.mouse.click(*board.point("c2"), button="right")
    says(page, "L cannot do it")
    assert in_both_themes(page, violations) == []
    board.press("Undo")
    board.stroke("a2", "d2")
    says(page, "4×2, 5 coins")
    board.stroke("a1", "b1", "b2", "d2")  # From a coin it lifts coins, and leaves b1 blocked.
    says(page, "4×2, 1 coin")
    board.press("Undo")
    board.press("Undo")
    page.get_by_label("Name").fill("<b>Plot</b>")
    board.press("Keep and play")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Plot</b>")
    board.press("Share")
    link = page.get_by_label("Link", exact=True).input_value()
    page.evaluate("localStorage.clear()")  # As in a friend's browser.
    page.context.clear_cookies()
    page.goto(link)
    board.press("Share")
    expect(page.get_by_label("The drawing")).to_have_value("o#..\n...o")


def test_challenge_3_counts_the_turns_that_ten_coins_need(page, violations):
    page.goto("/harvest/solitaire/challenge")
    says(page, "10 more coins")
    for cell in cells("a1 b1 c1 d1 d2 e8 f8 g8 h8 h7") + cells("a5"):  # One too many.
        HarvestPage(page).tap(cell)
    says(page, "Your best: 2 turns")
    HarvestPage(page).stroke("d2", "d5")
    says(page, "Your best: 3 turns")
    button(page, "Show an answer").click()
    says(page, "L needs 9 turns")
    says(page, "Your best: 3 turns")
    assert in_both_themes(page, violations) == []


def test_the_forms_for_a_board_and_for_a_game_are_remembered_apart(page):
    page.goto("/harvest/")
    page.get_by_label("Name of player 1").fill("Ann")
    page.get_by_role("link", name="Solitaire").click()
    expect(page.get_by_label("Coins", exact=True)).to_have_value("12")
    page.get_by_label("Coins", exact=True).fill("9")
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_label("Name of player 1")).to_have_value("Ann")


def test_the_rules_print_on_one_page_and_the_slides_can_be_read(page, violations):
    page.goto("/harvest/rules")
    expect(page.locator(".pentominoes li")).to_have_count(12)
    page.get_by_label("Players").fill("6")
    page.get_by_label("Height").fill("20")
    page.keyboard.press("Tab")
    expect(page.locator(".paper .soil")).to_have_attribute("height", str(20 * 40))
    assert in_both_themes(page, violations) == []
    assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1
    page.get_by_role("link", name="Learn").click()
    says(page, "Pick a harvester")
    assert violations(page) == []
