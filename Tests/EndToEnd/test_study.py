"""`export --daily`, and the recipe that makes a cohort's weekly means of many such files."""

import csv
import io

import duckdb
import pytest
from conftest import ROOT, Genki

HEADER = "type,start,end,value,unit,source\n"


def rows(text):
    return [tuple(row) for row in csv.reader(io.StringIO(text))]


def person(folder, table):
    folder.mkdir()
    (folder / "in.csv").write_text(HEADER + table)
    genki = Genki(folder / "store")
    genki.run("import", folder / "in.csv")
    return genki


@pytest.fixture
def walker(tmp_path):
    genki = person(
        tmp_path / "walker",
        "steps,2024-05-01 08:00,2024-05-01 09:00,500,count,Apple Watch\n"
        "steps,2024-05-01 08:00,2024-05-01 09:00,400,count,iPhone\n"
        "steps,2024-05-03 08:00,2024-05-03 09:00,70,count,iPhone\n"
        "weight,2024-05-01 07:00,,110,lb,Scale\n"
        "sleep,2024-04-30 23:00,2024-05-01 06:30,asleepCore,,Apple Watch\n",
    )
    genki.run("config", "units", "imperial")
    return genki


def test_days_are_counted_once_and_in_everyones_units(walker):
    header, *table = rows(walker.run("export", "--daily", "--person", "P,1"))
    assert header == ("person", "date", "measure", "value", "unit")
    assert {row[0] for row in table} == {"P,1"}
    figures = {(date, measure, unit): float(value) for _, date, measure, value, unit in table}
    assert figures[("2024-05-01", "bodyMass", "kg")] == pytest.approx(49.895, abs=0.001)
    assert figures[("2024-05-01", "sleep", "hr")] == 7.5
    steps = [(key[0], value) for key, value in figures.items() if key[1] == "stepCount"]
    assert steps == [("2024-05-01", 500), ("2024-05-03", 70)]


def test_measures_and_dates_can_be_chosen_and_a_store_keeps_its_id(walker):
    (_, row) = rows(walker.run("export", "--daily", "steps", "--from", "2024-05-02"))
    assert row[1:] == ("2024-05-03", "stepCount", "70", "count")
    assert row[0] and row[0] == rows(walker.run("export", "--daily"))[1][0]


@pytest.mark.parametrize("words", ["--person A", "--daily --since start", "--daily --format xml", "--daily --json"])
def test_options_that_do_not_go_together_are_refused(genki, words):
    assert "--daily" in genki.run("export", *words.split(), status=2)


def test_the_recipe_gives_weekly_means_in_which_each_person_weighs_the_same(tmp_path, monkeypatch):
    steps_by_day = {"007": {1: 1000, 2: 3000, 6: 500, 7: 9}, "B": {3: 8000, 4: 1}}
    (tmp_path / "days").mkdir()
    for name, days in steps_by_day.items():
        table = "".join(f"steps,2024-05-0{day} 08:00,,{steps},count,Watch\n" for day, steps in days.items())
        person(tmp_path / name, table).run("export", "--daily", "--person", name, "-o", tmp_path / f"days/{name}.csv")

    monkeypatch.chdir(tmp_path)
    duckdb.connect().execute((ROOT / "Examples/Study/duckdb.sql").read_text())
    assert rows((tmp_path / "weeks.csv").read_text())[1:] == [
        ("stepCount", "count", "2024-04-29", "2", "5000.0"),
        ("stepCount", "count", "2024-05-06", "1", "500.0"),
    ]
    people = duckdb.connect().execute("SELECT DISTINCT person FROM 'days.parquet' ORDER BY 1").fetchall()
    assert people == [("007",), ("B",)]
