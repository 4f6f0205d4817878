"""People's questions, asked of the demo in the browser, the terminal and the API."""

import datetime as dt
import io
import re

import pypdf
import pytest
from browsing import make_it_noon, quiet_demo
from playwright.sync_api import expect


def test_each_question_is_answered_within_three_clicks(visit, genki):
    make_it_noon(genki)
    quiet_demo(genki, 400)
    page = visit()
    questions = [
        (["Resting heart rate"], "/min lower, give or take"),
        (["Health", "Do two measures go together?"], "More steps went with more sleep that night"),
        (["Health", "What goes with my sleep?"], "More caffeine went with less sleep"),
        ([], "unusually high"),
        (["Health", "How was this year against last?"], "Against the year before"),
        (["Health", "What happened that day?"], "A dashed line is your usual day"),
        (["Health", "Am I training more than usual?"], "a week, in the four before"),
        (["Health", "Sleep"], "half of the nights were within"),
    ]
    for clicks, answer in questions:
        page.goto("/")
        for name in clicks:
            page.get_by_role("link", name=name).first.click()
        expect(page.locator("main")).to_contain_text(answer)


def test_search_knows_short_names_and_a_bar_opens_its_day(visit, genki):
    quiet_demo(genki, 20)
    page = visit("/health")
    page.get_by_role("searchbox").fill("HRV")
    expect(page.locator(".searched li:visible")).to_have_count(1)
    expect(page.locator(".card:has(.searched):visible")).to_have_count(1)
    page.get_by_role("link", name="Heart rate variability").click()
    page.get_by_label("Date").fill(f"{dt.date.today() - dt.timedelta(days=10)}")
    page.get_by_role("button", name="Go").click()
    page.wait_for_function("() => window.Chart && Chart.getChart(document.querySelector('canvas'))")
    page.locator("canvas").first.click()
    expect(page).to_have_url(re.compile(r"/day/\d{4}-"))


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_fullest_report_prints_on_two_pages(visit, genki, paper):
    quiet_demo(genki, 240)
    page = visit("/report?measures=bp,rhr,hrv,weight,sleep,steps,distance,energy&from=1y")
    pages = pypdf.PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    text = " ".join(word for each in pages for word in each.extract_text().split())
    assert len(pages) <= 2
    assert "Sources: Demo Watch" in text
    assert "does not diagnose" in text
    assert "Settings" not in text
    assert "Print" not in text


def test_the_terminal_and_the_api_give_the_same_answers(genki):
    make_it_noon(genki)
    genki.run("demo", "--days", 70)
    token = genki.token()
    questions = {
        "today": "today",
        "day yesterday": "day?on=yesterday",
        "measures": "measures",
        "measure steps --since 30d": "measure/steps?since=30d",
        "trend rhr --from 65d": "trend/rhr?from=65d",
        "compare steps sleep --lag 1": "compare/steps?with=sleep&lag=1",
        "related sleep": "related/sleep",
        "sleep summary": "sleep/summary",
        "load yesterday": "load?on=yesterday",
        "pressure --from 30d": "pressure?from=30d",
        "year": "year",
        "report weight bp": "report?measures=weight,bp",
    }
    with genki.serving() as server:
        for words, path in questions.items():
            assert server.call(path, token) == (200, genki.json(*words.split())), words
            lines = genki.run(*words.split()).splitlines()
            assert len(lines) > 1, words
            assert max(map(len, lines)) <= 80, words


@pytest.mark.parametrize("words", ["today", "day", "measure steps", "related sleep", "sleep summary", "load", "year"])
def test_an_empty_store_has_plain_answers(genki, words):
    assert "nil" not in genki.run(*words.split())
    assert isinstance(genki.json(*words.split()), dict)


def test_a_blood_pressure_is_added_corrected_and_exported_as_a_pair(genki):
    saved = genki.json("add", "bp", "120/80", "--at", "2024-05-01T08:00")
    genki.run("correct", saved["uuid"], "130/85")
    header, row = genki.run("pressure", "--csv").splitlines()
    assert header.startswith("at,systolic,diastolic,unit")
    assert row.startswith("2024-05-01T08:00:00+00:00,130,85,mmHg")
    assert genki.json("token", "create", "cuff", "--read", "bp")
    assert len(genki.json("token", "list")[0]["read"]) == 3
    genki.run("delete", genki.json("pressure")[0]["uuid"])
    assert genki.json("types") == []
    assert "like 120/80" in genki.run("add", "bp", "120", status=2)
