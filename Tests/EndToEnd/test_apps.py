"""Walk, Caffeine and the settings, from the terminal."""

import contextlib
import csv
import io
import json
import sqlite3

import pytest

TWO_SOURCES = """type,start,end,value,source
steps,2024-05-01 08:00,2024-05-01 09:00,500,Kim’s Watch
steps,2024-05-01 08:00,2024-05-01 09:00,400,歩数計
steps,2024-05-01 08:00,2024-05-01 09:00,300,"Run, Walk"
"""


@pytest.fixture
def two_sources(genki, tmp_path):
    (tmp_path / "steps.csv").write_text(TWO_SOURCES)
    genki.run("import", tmp_path / "steps.csv")
    return genki


def steps(genki):
    return genki.json("stats", "steps")["intervals"][0]["sum"]


def drinks(genki):
    return [
        (dose["name"], dose["milligrams"], dose["at"]) for dose in genki.json("caffeine", "log", "--at", "2024-05-02")
    ]


@pytest.mark.parametrize(
    "order, first, total",
    [("歩数計", "歩数計", 400), ("Run, Walk", "Run, Walk", 300), ("歩数計,kim's watch", "歩数計", 400)],
)
def test_the_source_that_is_put_first_wins_until_the_order_is_reset(two_sources, order, first, total):
    assert two_sources.json("sources", "--order", order)[0]["name"] == first
    assert steps(two_sources) == total
    assert two_sources.json("sources", "--reset")[0]["name"] == "Kim’s Watch"
    assert steps(two_sources) == 500


def test_an_unknown_source_gets_a_suggestion_and_changes_no_order(two_sources):
    assert "Did you mean “Kim’s Watch”?" in two_sources.run("sources", "--order", "歩数計,Kim’s Wtach", status=2)
    assert steps(two_sources) == 500


def test_a_table_stays_aligned_around_wide_letters(two_sources):
    rows = two_sources.run("stats", "steps", "--by-source").splitlines()[2:]
    assert len(rows) == 4
    assert len({len(row.replace("歩数計", "123456")) for row in rows}) == 1


def test_a_drink_or_its_time_is_edited_and_the_edit_undone(genki):
    first = genki.json("caffeine", "add", "green tea", "--at", "2024-05-01T08:00")
    second = genki.json("caffeine", "edit", first["uuid"], "black tea")
    assert drinks(genki) == [("Black tea", 47, "2024-05-01T08:00:00+00:00")]
    genki.run("caffeine", "edit", second["uuid"], "--at", "2024-05-01T14:00")
    assert drinks(genki) == [("Black tea", 47, "2024-05-01T14:00:00+00:00")]
    genki.run("caffeine", "undo")
    genki.run("caffeine", "undo")
    assert drinks(genki) == [("Green tea", 28, "2024-05-01T08:00:00+00:00")]


def test_last_is_the_latest_drink(genki):
    genki.run("caffeine", "add", 10, "--at", "5m")
    genki.run("caffeine", "add", 20, "--at", "3h")
    genki.run("caffeine", "edit", "last", 15)
    assert [dose["milligrams"] for dose in genki.json("caffeine", "log")] == [20, 15]


def test_only_a_drink_can_be_edited(genki):
    weight = genki.json("add", "weight", 60)["uuid"]
    assert "`genki caffeine log` lists them" in genki.run("caffeine", "edit", weight, 80, status=1)
    assert genki.count() == 1


def test_every_list_has_the_same_fields_as_json_and_as_csv(genki):
    genki.run("demo", "--days", 12)
    genki.run("walk", "goal", "1km")
    genki.run("walk", "reward", "add", "Cake", 5)
    genki.token()
    lists = ["types", "sources", "workouts", "sleep", "rings", "imports", "clients", "token list"]
    lists += ["caffeine log", "caffeine drinks", "walk achievements", "walk reward", "walk history"]
    for command in map(str.split, lists):
        rows = genki.json(*command)
        table = csv.DictReader(io.StringIO(genki.run(*command, "--csv")))
        assert table.fieldnames == list(rows[0]), command
        assert len(list(table)) == len(rows), command


def test_the_settings_of_format_1_are_read(genki):
    drink = genki.json("caffeine", "add", 80, "--at", "2024-05-01T09:00")["uuid"]
    removed = {"uuid": "0f6c0000-0000-8000-8000-000000000000", "at": "2024-05-01T08:00:00+00:00"}
    goals = {"first": 8000, "changes": {"2024-05-01": 9000}}
    settings = {
        "web": {"tiles": "https://tiles.example/{z}/{x}/{y}.png"},
        "caffeine": {"halfLife": 6, "bedtime": 1350, "target": 40, "drinks": [{"name": "Mate", "milligrams": 70}]},
        "caffeineUndo": [{"added": drink, "removed": {**removed, "name": "Mate", "milligrams": 70, "source": "Genki"}}],
        "walk": {
            "goals": goals,
            "formerGoals": [{"first": None, "changes": {}}],
            "menu": {"backExtensions": 1, "pushUps": 2, "sitUps": 3, "squats": 4},
            "celebrated": None,
            "offered": "2024-05-01",
            "announced": 0,
            "settledRecounts": 0,
        },
    }
    with contextlib.closing(sqlite3.connect(genki.database)) as database, database:
        rows = [(key, json.dumps(value)) for key, value in settings.items()]
        database.executemany("REPLACE INTO setting VALUES (?, ?)", rows)

    assert genki.json("config")["tiles"] == "https://tiles.example/{z}/{x}/{y}.png"
    assert genki.json("caffeine", "set") == {"halfLifeHours": 6, "bedtime": "22:30", "bedtimeTarget": 40}
    assert genki.json("caffeine", "drinks")[-1]["name"] == "Mate"
    assert genki.json("walk", "goal") == {"goal": 9000, "changes": [{"from": "2024-05-01", "goal": 9000}]}
    assert genki.json("walk", "menu")["squats"] == 4
    genki.run("caffeine", "undo")
    assert drinks(genki) == [("Mate", 70, "2024-05-01T08:00:00+00:00")]
