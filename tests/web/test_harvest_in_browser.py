"""Bitcoin Harvest and its solitaire in Chromium: by mouse, by touch and by keyboard."""

import json
from pathlib import Path

from playwright.sync_api import expect

from gridwright import Cell, harvest
from gridwright.games import Budget
from tests.web.harvest_page import HarvestPage, open_game
from tests.web.tents_page import button, drop, says

OPENING = "pick X", "pick L", "coins a1 d2"


def stored(page, id):
    return harvest.parse(page.request.get(f"/api/tables/{id}").json()["frame"]["record"])


def cells(names):
    return sorted(map(Cell.parse, names.split()))


def in_both_themes(page, violations):
    found = violations(page)
    page.emulate_media(color_scheme="dark")
    found += violations(page)
    page.emulate_media(color_scheme="light")
    return found


def test_a_whole_game_by_real_clicks(new_page, violations):
    page, position = new_page(), harvest.new("Ann, Ben", "6x5", blocked="c3", coins_per_turn=3)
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
    board.press("Confirm")
    says(page, "Lay your X")
    assert stored(page, id) == after.play("coins h1 h2")


def test_turns_by_keyboard_and_by_wheel(new_page):
    page = new_page()
    id, board = open_game(page, blocked="f1 f2 f3 e1 e2 e3"), HarvestPage(page)

    def keys(pressed):
        for key in pressed.split():
            page.keyboard.press(f"Arrow{key}" if key in ("Up", "Down", "Left", "Right") else key)

    for _ in range(2):  # From F to I, and then from F to L.
        board.wait("pick")
        page.get_by_role("radio", name="F").focus()
        keys("Right c")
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


def test_a_hint_is_taken_up_on_a_large_board(new_page):
    page = new_page()
    id, board = open_game(page, board="64x64"), HarvestPage(page)
    for turn in "pick X", "pick L", "coins bl64 bk64":
        board.play(turn)
    board.wait("place")
    for _ in range(4):
        board.press("Zoom in")
    with page.expect_response("**/hint") as hint:
        page.keyboard.press("h")
    board.press("Use the hint")
    board.press("Confirm")
    says(page, "Lay your X")
    assert str(stored(page, id).turns[-1]) == hint.value.json()["turn"]


def test_solitaire_keeps_its_turns_and_its_best(new_page, violations):
    page = new_page()
    board = HarvestPage(page)
    first, second = harvest.cover(harvest.Solitaire.load("meadow"), "L").solution.placements
    page.goto("/harvest/solitaire")
    page.get_by_role("link", name="Meadow").click()
    says(page, "Best possible: 2 turns")
    board.lay(*cells("a4 b4 c4 d4 d5"))
    board.press("Undo")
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


def test_a_dropped_board_is_edited_kept_and_shared(new_page, violations, tmp_path):
    page, file = new_page(), tmp_path / "board.txt"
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
    page.get_by_label("Name").fill("<b>Plot</b>")
    board.press("Keep and play")
    expect(page.get_by_role("heading", level=1)).to_have_text("<b>Plot</b>")
    board.press("Share")
    friend = new_page()
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    button(friend, "Share").click()
    expect(friend.get_by_label("The drawing")).to_have_value("o#..\n...o")


def test_challenge_3_counts_the_turns_that_ten_coins_need(new_page):
    page = new_page()
    page.goto("/harvest/solitaire/challenge")
    says(page, "10 more coins")
    for cell in cells("a1 b1 c1 d1 d2 e8 f8 g8 h8 h7") + cells("a5"):  # One too many.
        HarvestPage(page).tap(cell)
    says(page, "Your best: 2 turns")
    button(page, "Show an answer").click()
    says(page, "L needs 9 turns")
    says(page, "Your best: 2 turns")


def test_what_the_first_release_kept_in_the_browser_still_opens(new_page):
    page = new_page()
    page.goto("/api/status")
    kept = json.loads(Path(__file__).with_name("fixtures").joinpath("harvest-1.json").read_text())
    for key, value in kept.items():
        page.evaluate("kept => localStorage.setItem(...kept)", [key, json.dumps(value)])
    page.goto("/harvest/solitaire")
    says(page, "Your best: 3 turns")
    page.get_by_role("link", name="Allotment").click()
    says(page, "Turn 2: 1 coin to go")
    page.goto("/harvest/solitaire/editor")
    says(page, "3×2, 1 coin")
    page.goto("/harvest/solitaire/challenge")
    says(page, "Your best: 2 turns")


def test_the_rules_print_on_one_page(new_page, violations):
    page = new_page()
    page.goto("/harvest/rules")
    expect(page.locator(".pentominoes li")).to_have_count(12)
    page.get_by_label("Players").fill("6")
    page.get_by_label("Height").fill("20")
    page.keyboard.press("Tab")
    expect(page.locator(".paper .soil")).to_have_attribute("height", str(20 * 40))
    assert violations(page) == []
    assert page.pdf(format="Letter").count(b"/Type /Page\n") == 1
