"""What a person does each day in Walk and Caffeine, in a browser at the size of a phone."""

import base64
import contextlib
import re
import sqlite3

import pytest
from browsing import make_it_noon, quiet_demo, sheet
from playwright.sync_api import expect
from walks import PARIS, add_walk

ONE_PIXEL = base64.b64decode("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==")


@pytest.fixture(autouse=True)
def noon(genki):
    make_it_noon(genki)


@pytest.fixture
def walker(genki):
    """Three walks of one route in Kyoto, and then a run in Paris. The terminal has shown the news."""
    for days_ago, minutes in [(70, 126), (40, 105), (9, 115)]:
        add_walk(genki, days_ago, 10_500, minutes, pulse=115)
    add_walk(genki, 2, 5200, 26, start=PARIS, activity="running")
    genki.run("walk")
    return genki


def card(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=re.compile(f"^{title}")))


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_goal_the_next_reward_and_the_add_button_need_no_scrolling(visit, genki, language):
    quiet_demo(genki, 40)
    genki.run("walk", "reward", "add", "A Switch", 900)
    genki.run("config", "language", language)
    page = visit()
    page.set_viewport_size({"width": 375, "height": 667})
    wanted = {"/": [".dial", "#next-reward", ".drinks button"], "/walk": [".dial", "#next-reward"]}
    for path, selectors in {**wanted, "/caffeine": ["#level", ".drinks button"]}.items():
        page.goto(path)
        for selector in selectors:
            box = page.locator(selector).first.bounding_box()
            assert box["y"] + box["height"] <= page.locator(".menu").bounding_box()["y"], (path, selector)


def test_history_brings_one_gift_and_the_next_reward_has_a_date(visit, genki):
    genki.run("demo", "--days", 200)
    page = visit("/walk")
    sheet(page, "choose-goal").get_by_label("km").fill("11")
    page.keyboard.press("Enter")
    expect(sheet(page, "coins")).to_contain_text("Welcome gift+300")
    page.keyboard.press("Escape")
    page.get_by_label("A reward").fill("Shoes")
    page.get_by_label("Coins", exact=True).fill("500")
    card(page, "Rewards").get_by_role("button", name="Add").click()
    expect(page.locator("#next-reward")).to_contain_text("to go for Shoes")
    expect(page.locator("#next-reward")).to_contain_text("at this rate")
    expect(card(page, "Next badges").locator("progress")).to_have_count(2)


def test_a_rest_day_keeps_the_streak(visit, genki):
    for days_ago in (3, 1):
        add_walk(genki, days_ago, 10_500, 110)
    genki.run("walk")
    page = visit("/walk")
    expect(card(page, "Daily goal")).to_contain_text("1 daystreak")
    page.get_by_role("button", name="Allow a rest day").click()
    expect(card(page, "Daily goal")).to_contain_text("2 daysstreak")


def test_a_typed_walk_fills_the_ring_and_says_why_it_unlocks_nothing(visit, walker):
    page = visit("/walk")
    page.get_by_text("Type in a walk").click()
    page.get_by_label("Distance, km").fill("10.5")
    page.get_by_label("Minutes").fill("120")
    page.get_by_role("button", name="Add the walk").click()
    expect(card(page, "Daily goal")).to_contain_text("105%")
    expect(card(page, "Daily goal")).to_contain_text("Typing added 10.5 km")
    expect(card(page, "Strength menu")).to_contain_text("no device measured it")


def test_speed_is_up_front_and_leads_to_the_best_walk(visit, walker):
    page = visit("/walk")
    speed = card(page, "10 km, walking")
    expect(speed).to_contain_text("1:49:31latest · 5.5 km/h")
    expect(speed.locator("canvas")).to_be_visible()
    expect(card(page, "10 km, running")).to_contain_text("25:00best 5 km")
    speed.get_by_role("link", name="best · 6.0 km/h").click()
    expect(card(page, "On the same route")).to_contain_text("This is number 1 of 3")
    expect(page.locator("#zones li").nth(1)).to_contain_text("108–1261:45:00")
    expect(card(page, "Splits").locator("tbody tr").first).to_contain_text("115")


def test_the_menu_takes_an_own_exercise_and_goes_set_by_set(visit, genki):
    add_walk(genki, 0, 10_500, 110)
    genki.run("walk")
    genki.run("walk", "menu", "--push-ups", 14, "--sit-ups", 0, "--back-extensions", 0, "--squats", 0)
    page = visit("/walk")
    page.get_by_text("Add your own exercise").click()
    page.get_by_label("Name of the exercise").fill("Lunges <3")
    page.get_by_label("How many").fill("8")
    page.get_by_role("button", name="Add the exercise").click()
    expect(page.locator("#menu")).to_contain_text("Lunges <3")
    page.get_by_role("button", name="Set by set").click()
    for number, title in enumerate(["Push-ups × 7", "Lunges <3 × 8", "Push-ups × 7"], start=1):
        expect(page.locator("dialog")).to_contain_text(f"{title}Set {number} of 3")
        page.get_by_role("button", name="Done").click()
    expect(sheet(page, "coins")).to_contain_text("Strength menu")


def test_the_map_opens_on_the_usual_place_and_marks_the_others(visit, walker):
    page = visit("/walk")
    atlas = card(page, "All routes")
    atlas.scroll_into_view_if_needed()
    expect(atlas.locator(".landmark").get_by_text("Kyoto", exact=True)).to_be_in_viewport()
    atlas.get_by_role("button", name="Everywhere").click()
    expect(atlas.locator(".landmark")).to_have_text(["Kyoto · 3", "Paris · 1"])
    atlas.locator(".landmark").get_by_text("Paris · 1").click()
    expect(atlas.locator(".landmark").get_by_text("Paris", exact=True)).to_be_in_viewport()


def test_streets_are_fetched_only_after_a_yes(visit, walker):
    page = visit("/walk")
    asked = []

    def answer(route):
        asked.append(route.request.url)
        route.fulfill(body=ONE_PIXEL, content_type="image/gif")

    # The browser answers in the tile server's place, so nothing leaves the machine.
    page.route("https://tile.openstreetmap.org/**", answer)
    page.get_by_role("button", name="Show streets").click()
    question = sheet(page, "confirm")
    expect(question).to_contain_text("where you walk")
    assert asked == []
    question.get_by_role("button", name="Show streets").click()
    expect(page.locator(".leaflet-tile-loaded").first).to_be_attached()
    expect(page.get_by_role("button", name="Show streets")).to_have_count(0)


def test_a_workout_is_named_and_found_again(visit, walker):
    page = visit("/workouts")
    expect(page.locator("#totals")).to_contain_text("4workouts36.7 km")
    page.get_by_role("link", name="Paris").click()
    page.get_by_text("Name and note").click()
    page.get_by_label("Name", exact=True).fill("By the river")
    page.get_by_role("textbox", name="Note").fill("New shoes\nRain")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("h1")).to_have_text("By the river")
    page.goto("/workouts")
    page.get_by_label("Name, town or note").fill("rain")
    page.keyboard.press("Enter")
    expect(page.locator(".rows span")).to_have_text(["By the river"])
    page.get_by_label("Name, town or note").fill("")
    page.get_by_text("Filters and order").click()
    page.get_by_label("Activity").select_option("walking")
    page.get_by_role("combobox", name="Order").select_option("fastest")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".trailing small")).to_have_text(["1 h 45 min", "1 h 55 min", "2 h 06 min"])


def test_what_was_picked_from_a_list_outlasts_a_redrawing_of_its_card(visit, walker):
    page = visit("/workouts")
    page.get_by_text("Filters and order").click()
    page.get_by_label("Activity").select_option("walking")
    add_walk(walker, 5, 9000, 30, activity="cycling")
    expect(page.get_by_label("Activity")).to_contain_text("Cycling")
    assert page.get_by_label("Activity").input_value() == "walking"


def test_a_coffee_of_an_hour_ago_takes_two_taps_and_can_be_edited(visit, genki):
    genki.run("add", "weight", 60)
    page = visit("/caffeine")
    page.get_by_label("1 h ago").check()
    # The choice outlasts a redrawing of its card.
    genki.run("caffeine", "drinks", "add", "Mate", 70)
    expect(page.locator(".drinks")).to_contain_text("Mate")
    page.get_by_role("button", name="Small coffee").click()
    expect(page.locator("#level")).to_contain_text("84 mg")
    expect(page.get_by_role("radio", name="Now")).to_be_checked()
    page.get_by_role("button", name="Edit Small coffee").click()
    sheet(page, "edit").get_by_role("combobox").select_option("Mate")
    page.get_by_role("button", name="Save").click()
    expect(page.locator("#doses")).to_contain_text("Mate")
    expect(page.locator("#level")).to_contain_text("61 mg")


def test_an_own_drink_becomes_the_usual_one_on_today(visit, genki):
    genki.run("add", "weight", 60)
    page = visit("/caffeine")
    page.get_by_text("Your own drinks").click()
    page.get_by_label("Name", exact=True).fill("Cold brew")
    page.get_by_label("Milligrams", exact=True).fill("200")
    page.get_by_role("button", name="Keep the drink").click()
    page.locator(".drinks").get_by_role("button", name="Cold brew").click()
    expect(page.locator("#level")).to_contain_text("200 mg")
    page.goto("/")
    page.locator(".drinks button").first.click()
    expect(page.locator("#level")).to_contain_text("400 mg")
    expect(page.locator("#advice")).to_contain_text("already over your target for tonight, until tomorrow")


def test_today_leads_to_a_phone_that_has_stopped(visit, genki):
    genki.run("add", "weight", 60)
    genki.token("Pocket")
    with contextlib.closing(sqlite3.connect(genki.database)) as database, database:
        database.execute("UPDATE token SET last_contact = 0 WHERE name = 'Pocket'")
    page = visit()
    page.get_by_role("link", name="Pocket has not synced since").click()
    expect(page.locator("h1")).to_have_text("Your phone")


def test_pairing_shows_the_whole_token_and_copies_it(visit, genki):
    genki.run("add", "weight", 60)
    page = visit("/phone")
    page.context.grant_permissions(["clipboard-read"])
    page.get_by_role("button", name="Pair").click()
    value = page.locator(".copied").last
    expect(value).to_contain_text("Bearer genki_")
    header = value.text_content()
    page.goto("/setup#" + header.split()[1])
    expect(value).to_have_text(header)
    assert value.evaluate("code => code.scrollWidth <= code.clientWidth")
    page.get_by_role("button", name="Copy Header value").click()
    assert page.evaluate("navigator.clipboard.readText()") == header
