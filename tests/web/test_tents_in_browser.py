"""Tents through Chromium, by real clicks, touches and keys."""

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.web.serving import Server
from tests.web.tents_page import LEVEL_ONE, button, click, drag, paste, point, says, shows, solution


def test_a_new_puzzle_is_solved_by_clicks(new_page, violations):
    page = new_page()
    page.goto("/tents")
    page.get_by_role("radio", name="6", exact=True).check()
    assert violations(page) == []
    button(page, "Play").click()
    page.locator(".board").wait_for()
    click(page, *solution(page))
    says(page, "Solved in")
    assert violations(page) == []
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.locator(".tile.done")).to_contain_text("Easy 6×6")


def test_a_daily_puzzle_is_solved_by_touch_on_an_insecure_page(new_page, server, violations):
    page = new_page(phone=True, base_url=server.insecure_url, color_scheme="dark")
    page.goto("/tents")
    assert page.evaluate("[navigator.clipboard, crypto.randomUUID]") == [None, None]
    page.get_by_role("link", name="Easy").tap()
    page.locator(".board").wait_for()
    for cell in solution(page):
        page.touchscreen.tap(*point(page, cell))
    says(page, "Solved in")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    button(page, "Share").tap()
    expect(page.get_by_label("Link", exact=True)).to_have_value(page.url)
    button(page, "Copy").first.tap()
    expect(button(page, "Copied")).to_be_visible()
    assert violations(page) == []
    page.goto("/tents/daily")
    expect(page.locator(".best").first).to_contain_text("0:")


def test_a_pasted_puzzle_is_hinted_to_its_end(new_page):
    page = new_page()
    paste(page, LEVEL_ONE)
    click(page, "b1")
    for stage, text in ("Hint", "mistake in row 1"), ("Why?", "The tent at b1 is a mistake"):
        button(page, stage).click()
        says(page, text)
    button(page, "The move").click()
    shows(page, tent=0)
    while page.locator(".board [data-figure=tent]").get_attribute("data-count") != "5":
        for stage in "Hint", "Why?", "The move":
            button(page, stage).click()
    says(page, "with help")
    page.get_by_role("link", name="Walkthrough").click()
    button(page, "Next").click()
    says(page, "Row 3 has a clue of 0")
    button(page, "Last").click()
    shows(page, tent=5, grass=15)


def test_progress_outlasts_a_killed_server(new_page, tmp_path):
    with Server(tmp_path) as server:
        page = new_page(base_url=server.url)
        paste(page, LEVEL_ONE)
        click(page, "d1")
        expect(page.locator(".clue.finished")).to_have_count(4)
        server.kill()
        click(page, "a2")
        shows(page, tent=2)
        says(page, "Your marks are kept")
        expect(page.get_by_role("timer")).not_to_have_text("0:00")
        address = page.url
        page.goto("about:blank")
        server.start()
        page.goto(address)
        expect(page.locator(".clue.finished")).to_have_count(5)
        page.evaluate("localStorage.clear()")  # From here on, only the server knows.
        page.reload()
        shows(page, tent=2)
        assert page.get_by_role("timer").inner_text() != "0:00"
        button(page, "Undo").click()
        shows(page, tent=1)


def test_drags_keys_clues_and_the_way_back(new_page):
    page = new_page()
    paste(page, LEVEL_ONE)
    drag(page, "a3", "e3")
    shows(page, grass=5)
    page.locator(".clue").nth(6).click()
    shows(page, grass=7)
    for key in "ArrowRight", "t", "ArrowDown", "t":
        page.keyboard.press(key)
    says(page, "The tents at a1 and a2 touch")
    shows(page, tent=2, cross=2)
    button(page, "Last correct").click()
    says(page, "Took back 2 moves")
    page.keyboard.press("y")
    shows(page, tent=1)
    page.keyboard.press("z")
    page.get_by_label("Automatic grass").check()
    shows(page, tent=0, grass=12)


def test_a_large_board_pans_and_zooms_under_its_clues(new_page):
    page = new_page(phone=True)
    paste(page, "\n".join([" ".join(["0"] * 40), *["0" + " ." * 40] * 40]))
    clues = page.locator(".clue")
    before, corner = clues.count(), clues.first.bounding_box()["x"]
    page.mouse.move(*point(page, "e5"))
    page.mouse.wheel(5000, 5000)
    expect(page.locator(".name").last).to_have_text("an")
    assert clues.first.bounding_box()["x"] == corner
    page.touchscreen.tap(*point(page, "an40"))
    says(page, "Row 40 has 1 tent")
    button(page, "Zoom in").tap()
    expect(clues).not_to_have_count(before)


def test_a_lesson_the_editor_and_a_book(new_page, violations):
    page = new_page()
    page.goto("/tents/learn/full-line")
    answer = page.request.get("/api/tents/lessons/full-line").json()["answers"][0]
    click(page, answer[1:])
    says(page, "That’s it")
    page.get_by_role("link", name="Editor").click()
    says(page, "Plant some trees")
    click(page, "a2", "c2")
    says(page, "Not finished")
    click(page, "a1", "c3", button="right")
    says(page, "Several solutions")
    assert violations(page) == []
    button(page, "Make it unique").click()
    says(page, "The grade is")
    button(page, "Export").click()
    expect(page.get_by_label("The puzzle")).to_be_visible()
    page.goto("/tents/book")
    page.get_by_label("Title", exact=True).fill("<b>Camp</b>")
    page.get_by_label("Puzzles", exact=True).fill("2")
    with page.expect_download() as download:
        button(page, "Make PDF").click()
    assert "<b>Camp</b>" in PdfReader(download.value.path()).pages[0].extract_text()
