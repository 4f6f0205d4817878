import datetime as dt

import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import make_it_noon, quiet_demo, sheet
from conftest import export_text
from playwright.sync_api import expect


def test_first_run_to_chart(visit, export):
    page = visit()
    sheet(page, "welcome").get_by_role("button").click()
    page.locator("input[type=file]").set_input_files(export)
    sheet(page, "import").get_by_role("button").click()
    sheet(page, "choose-goal").get_by_label("km").fill("8")
    page.keyboard.press("Enter")
    sheet(page, "coins").get_by_role("button").click()
    page.locator("h2", has_text="Steps").get_by_role("link").click()
    page.wait_for_function(
        "() => window.Chart && Chart.getChart(document.querySelector('canvas'))?.data.datasets[0].data[1] > 0"
    )
    page.get_by_text("Open a figure to see its sources").click()
    page.locator("details a").nth(1).click()
    expect(page.locator("#sources tbody tr")).to_have_count(2)


def test_a_drink_is_added_and_undone_with_two_tabs_in_step(visit, genki):
    genki.run("add", "weight", 60)
    first, second = visit("/caffeine"), visit("/caffeine")
    first.get_by_role("button", name="Small coffee").click()
    expect(second.locator("#level")).to_contain_text("96 mg")
    first.get_by_role("button", name="Undo").click()
    expect(second.locator("#doses li")).to_have_count(0)
    genki.run("caffeine", "add", "green tea")
    for page in (first, second):
        expect(page.locator("#doses")).to_contain_text("Green tea")


def test_the_three_sheets_come_in_order_and_survive_a_reload(visit, genki, tmp_path):
    now = dt.datetime.now(dt.UTC)
    make_it_noon(genki)
    (tmp_path / "a.xml").write_text(
        export_text([("DistanceWalkingRunning", "km", 11, f"{now - dt.timedelta(hours=2):%F %T}", f"{now:%F %T}")])
    )
    genki.run("import", tmp_path / "a.xml")
    genki.run("walk", "goal", "10km")
    page = visit()
    sheet(page, "goal")
    page.keyboard.press("Escape")
    sheet(page, "coins")
    page.reload()
    sheet(page, "coins")
    other = visit("/walk")
    page.close()
    sheet(other, "coins").get_by_role("button").click()
    sheet(other, "menu").get_by_role("button", name="I did it").click()
    expect(sheet(other, "coins")).to_contain_text("Strength menu")
    assert [workout["activity"] for workout in genki.json("workouts")] == ["functionalStrengthTraining"]


def test_an_error_takes_over_and_the_sheet_comes_back(visit, tmp_path):
    page = visit()
    sheet(page, "welcome")
    (tmp_path / "<b>.txt").write_text("nonsense")
    page.locator("input[type=file]").set_input_files(tmp_path / "<b>.txt")
    expect(sheet(page, "error")).to_contain_text("<b>.txt is not a kind of file")
    page.keyboard.press("Escape")
    sheet(page, "welcome")


def test_samples_settings_and_pairing(visit, genki):
    genki.run("add", "weight", 60)
    page = visit("/health/bodyMass")
    page.get_by_label("Value").fill("61.5")
    page.get_by_role("button", name="Add").click()
    page.get_by_role("button", name="Remove 60 kg").click()
    sheet(page, "confirm").get_by_role("button", name="Delete").click()
    expect(page.get_by_role("button", name="Remove 60 kg")).to_have_count(0)
    with page.expect_download() as download:
        page.get_by_text("Download CSV").click()
    assert ",61.5,kg," in download.value.path().read_text()
    page.goto("/phone")
    page.get_by_role("button", name="Pair").click()
    expect(page.locator(".qr")).to_have_count(2)
    assert [(token["read"], token["write"]) for token in genki.json("token", "list")] == [([], ["phone"])]
    page.goto("/settings")
    page.get_by_label("Language").select_option("ja")
    page.locator("form[action='/settings/display'] button").click()
    expect(page.locator("h1")).to_have_text("設定")


@pytest.mark.slow
def test_every_page_is_accessible_and_fits_a_phone(visit, genki):
    quiet_demo(genki, 20)
    page = visit("/gallery")
    gallery = page.locator("main a").evaluate_all("links => links.map(link => link.pathname)")
    real = [
        "/",
        "/walk",
        "/caffeine",
        "/health",
        "/health/heartRate",
        "/sleep",
        "/day",
        "/compare",
        "/year",
        "/report",
        "/health/bloodPressure",
        "/rings",
        "/workouts",
        "/settings",
        "/phone",
        "/workouts/" + genki.json("workouts")[0]["uuid"],
    ]
    faults = []
    for path, scheme in [(path, "light") for path in real + gallery] + [(path, "dark") for path in real]:
        page.emulate_media(color_scheme=scheme)
        page.goto(path)
        for drawn in page.locator(".map").all():
            expect(drawn.locator(".leaflet-control-scale")).to_be_attached()
        if page.evaluate("document.documentElement.scrollWidth") > 360:
            faults.append((path, "scrolls sideways"))
        violations = Axe().run(page).response["violations"]
        faults += [
            (path, scheme, each["id"], each["nodes"][0]["html"][:120])
            for each in violations
            if each["impact"] in ("serious", "critical")
        ]
    assert faults == []
