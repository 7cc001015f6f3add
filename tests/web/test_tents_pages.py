"""Round the Tents board in Chromium: ways to open a puzzle, dialogs, messages and dates."""

import re
from datetime import date

from playwright.sync_api import expect

from tests.web.tents_page import LEVEL_ONE, button, click, drop, paste, says, shows


def test_a_file_is_dropped_on_any_page(new_page, tmp_path):
    page, file = new_page(), tmp_path / "puzzle.txt"
    file.write_text("no puzzle")
    page.goto("/tents/book")
    says(page, "Make a book")
    drop(page, file)
    expect(page.get_by_role("dialog")).to_contain_text("Found no puzzle")
    page.locator("[type=file]").set_input_files(file)
    expect(page.locator("[type=file]")).to_have_value("")  # Or choosing it again does nothing.
    says(page, "Found no puzzle")
    file.write_text(LEVEL_ONE, encoding="utf-16")
    drop(page, file)
    says(page, "Easy 5×5")
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.get_by_role("link", name="Editor").click()
    says(page, "Plant some trees")
    drop(page, file)
    says(page, "One solution")


def test_a_shared_link_is_pasted_from_a_centred_dialog(new_page):
    page = new_page()
    paste(page, LEVEL_ONE)
    button(page, "Share").click()
    box = page.get_by_role("dialog").bounding_box()
    assert abs(box["y"] + box["height"] / 2 - page.viewport_size["height"] / 2) < 2
    link = page.get_by_label("Link", exact=True).input_value()
    paste(page, f" {link}\n")
    assert page.url == link


def test_a_failed_hint_and_a_failed_page_are_forgotten_when_the_connection_is_back(new_page):
    page = new_page()
    paste(page, LEVEL_ONE)
    page.context.set_offline(True)
    click(page, "d1")
    says(page, "Your marks are kept")
    with page.expect_event("requestfailed", lambda request: request.url.endswith("/hint")):
        button(page, "Hint").click()
    page.context.set_offline(False)
    expect(page.locator(".clue.finished")).to_have_count(4)
    expect(page.get_by_role("alert")).to_have_count(0)
    page.context.set_offline(True)
    page.get_by_role("link", name="Harvest").click()
    says(page, "This page could not be loaded.")
    page.context.set_offline(False)
    button(page, "Try again").click()
    says(page, "New game")


def test_the_editor_keeps_its_tents_through_clues_with_no_solution(new_page):
    page = new_page()
    page.goto("/tents/editor")
    click(page, "a2")
    click(page, "a1", button="right")
    says(page, "One solution")
    page.get_by_role("radio", name="Clues by hand").check()
    page.locator(".clue").nth(5).click()
    says(page, "No solution")
    page.get_by_role("radio", name="Clues from tents").check()
    shows(page, tent=1)


def test_the_archive_names_other_years(new_page):
    page = new_page()
    page.clock.set_fixed_time(f"{date.today().year + 1}-06-01")
    page.goto("/tents/daily")
    expect(page.locator(".archive h2").nth(1)).to_have_text(re.compile(r" \d{4}$"))
