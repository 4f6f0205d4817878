"""Speeds, workouts and the strength menu, from the terminal."""

import datetime as dt
import unicodedata

import pytest
from browsing import make_it_noon
from walks import PARIS, add_walk


@pytest.fixture
def walker(genki):
    make_it_noon(genki)
    add_walk(genki, 40, 10_500, 105, pulse=115)
    add_walk(genki, 9, 10_500, 126, name="Temple round")
    add_walk(genki, 2, 5200, 26, start=PARIS, activity="running")
    return genki


def names(genki, *options):
    return [workout["name"] for workout in genki.json("workouts", *options)]


def test_workouts_are_named_searched_sorted_and_summed(walker):
    assert names(walker) == ["Kyoto", "Temple round", "Paris"]
    assert names(walker, "--search", "KYOTO", "--sort", "longest") == ["Temple round", "Kyoto"]
    assert names(walker, "--activity", "Running") == ["Paris"]
    assert names(walker, "--at-least", "6mi") == ["Kyoto", "Temple round"]
    assert "In all: 3 workouts, 4 h 17 min, 26.2 km" in walker.run("workouts")
    assert "Did you mean" in walker.run("workouts", "--activity", "runing", status=2)


def test_the_short_id_of_the_table_serves_every_command(walker):
    short = walker.run("workouts").splitlines()[1].split()[-1]
    walker.run("workout", short, "--name", "Morning")
    workout = walker.json("workout", short, "--note", "Rain")
    assert (workout["name"], workout["town"], workout["note"]) == ("Morning", "Kyoto", "Rain")
    assert [other["time"] for other in workout["sameRoute"]] == [105 * 60, 126 * 60]
    assert workout["route"]["splits"][0]["heartRate"] == 115
    assert walker.json("workout", short, "--name", "")["name"] == "Kyoto"
    assert "<trkpt" in walker.run("route", short)
    walker.run("delete", short)
    assert names(walker) == ["Temple round", "Paris"]


def test_speeds_are_on_the_first_screen_and_in_json(walker):
    assert "10 km in 1:40:00 (6.0 km/h)" in walker.run("walk")
    speeds = walker.json("walk", "speed")
    assert round(speeds["walking"]["latest"]["movingTime"]) == 7200
    assert round(speeds["running"]["bestEfforts"]["5km"]["movingTime"]) == 1500
    assert speeds["running"]["bestEfforts"]["10km"] is None


def test_imperial_units_reach_speeds_and_climbs(walker):
    walker.run("config", "units", "imperial")
    assert "7.5 mph, 0 ft up" in walker.run("workout")


def test_a_reward_that_is_ready_is_named_beside_the_next(walker):
    walker.run("walk", "reward", "add", "Cake", 1)
    walker.run("walk", "reward", "add", "Shoes", 5000)
    screen = walker.run("walk")
    assert "to go for Shoes" in screen and "Ready  Cake" in screen


def test_a_typed_walk_is_explained(walker):
    walker.run("walk", "add", "11km", 130)
    assert "Typing added 11.0 km" in walker.run("walk")
    assert "Typed distance does not unlock it" in walker.run("walk", "menu")
    assert "Check the distance and the minutes" in walker.run("walk", "add", 40, 3, status=2)


def test_rest_days_and_own_exercises_are_kept(walker):
    walker.run("walk", "rest", "on")
    assert walker.json("walk")["restDay"] is True
    walker.run("walk", "menu", "add", "Lunges", 16)
    walker.run("walk", "menu", "remove", "squats")
    menu = walker.json("walk", "menu")
    assert (menu["squats"], menu["exercises"][-1]) == (0, {"name": "Lunges", "count": 16, "sets": [8, 8]})


def test_a_year_or_a_month_serves_as_a_first_day(genki):
    assert genki.json("walk", "goal", 8, "--from", "2025-06")["changes"] == [{"from": "2025-06-01", "goal": 8000}]
    genki.run("add", "steps", 5, "--at", "2025-12-31T23:00")
    assert len(genki.json("samples", "steps", "--from", "2025", "--to", "2025")) == 1
    assert genki.json("samples", "steps", "--from", "2025-06", "--to", "2025-11") == []


def width(line):
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in line)


def test_every_table_and_all_help_fit_80_columns(genki, tmp_path):
    long = "とても長い名前" * 5
    genki.run("demo", "--days", 30)
    (tmp_path / f"{long}.csv").write_text(f"type,start,value,source\nsteps,{dt.date.today()},5,{long * 2}\n")
    genki.run("import", tmp_path / f"{long}.csv")
    genki.run("walk", "reward", "add", long * 2, 9000)
    genki.run("workout", "--name", long * 2)
    genki.run("caffeine", "drinks", "add", long, 5)
    genki.run("caffeine", "add", long)
    genki.run("token", "create", long, "--read", "steps,weight,hr,distance,sleep", "--write", "steps,weight")
    tables = ["", "types", "sources", "workouts", "workouts --raw", "sleep", "rings", "imports", "clients"]
    tables += ["token list", "samples steps", "stats hr", "stats steps --by-source", "caffeine log", "caffeine drinks"]
    tables += ["walk", "walk speed", "walk reward", "walk achievements", "walk history"]
    helps = ["--help"] + [f"{words} --help" for words in ("import", "export", "walk", "caffeine", "serve", "workouts")]
    too_wide = [
        (command, line)
        for command in tables + helps
        for line in genki.run(*command.split()).splitlines()
        if width(line) > 80
    ]
    assert too_wide == []
    assert long * 2 in "".join(line.split()[-1] for line in genki.run("sources").splitlines())
