"""A store of format 1 that holds wrong figures. miscounts.py has what went into it."""

import gzip
import sqlite3

import pytest
from miscounts import FORMATS, auto_export, days

OLD_STORE = gzip.decompress((FORMATS / "1-miscounts.sqlite.gz").read_bytes())


@pytest.fixture
def upgraded(genki):
    genki.folder.mkdir()
    genki.database.write_bytes(OLD_STORE)
    genki.run("check")
    return genki


def figures(genki, kind, key="sum"):
    intervals = genki.json("stats", kind)["intervals"]
    return {int(each["start"][8:10]): each[key] for each in intervals if each[key] is not None}


def test_totals_are_right(upgraded):
    assert figures(upgraded, "steps") == pytest.approx({1: 12000, 10: 2000, 11: 9000, 12: 3000, 15: 10000, 17: 300})
    assert figures(upgraded, "distance") == pytest.approx({3: 2, 22: 0.5}, abs=1e-3)
    assert figures(upgraded, "dietaryEnergyConsumed") == {1: 2000, 2: 2100, 3: 2000}
    assert figures(upgraded, "water") == {1: 100, 2: 100, 3: 100}
    assert [night["asleep"] for night in upgraded.json("sleep")] == [6.5 * 3600]


def test_workouts_are_there_once_and_named(upgraded):
    shown = [(each["activity"], each["source"], round(each["distance"] or 0)) for each in upgraded.json("workouts")]
    assert shown == [
        ("cycling", "Health Connect", 40000),
        ("tennis", "Health Connect", 0),
        ("running", "Watch", 5000),
        ("running", "Kept", 0),
        ("walking", "Activity file", 500),
    ]
    assert sqlite3.connect(upgraded.database).execute("SELECT count(*) FROM workouts").fetchone() == (5,)
    assert len(upgraded.json("workouts", "--raw")) == 6


def test_unknown_types_became_known_and_keep_their_names(upgraded):
    for name in ["dietaryFatMonounsaturated", "HealthAutoExport.monosaturated_fat"]:
        assert figures(upgraded, name) == {1: 3, 2: 4, 3: 5}
    assert figures(upgraded, "HealthAutoExport.mindful_minutes") == {1: 10, 2: 20, 3: 5}
    assert len(upgraded.json("samples", "mindfulSession")) == 3
    assert figures(upgraded, "heartRateVariabilityRMSSD", "average") == {1: 50}


def test_the_phone_corrects_what_it_sent_before_the_upgrade(upgraded):
    upgraded.run("token", "revoke", "Phone")
    token = upgraded.token("Phone")
    with upgraded.serving() as server:
        server.call("import", token, auto_export(dietary_energy=("kcal", days(1500, 1600, 1700, 1))))
    assert figures(upgraded, "dietaryEnergyConsumed") == {1: 1500, 2: 1600, 3: 1700, 4: 1}


def test_old_imports_can_still_be_undone(upgraded):
    for entry in upgraded.json("imports"):
        upgraded.run("imports", "--undo", entry["id"])
    assert upgraded.json("types") == upgraded.json("workouts") == []
    upgraded.run("check")


def test_an_old_backup_is_mended_too(genki, tmp_path):
    (tmp_path / "backup").write_bytes(OLD_STORE)
    genki.run("restore", tmp_path / "backup")
    assert figures(genki, "steps")[1] == 12000


def test_an_old_changes_file_applies_whole(genki):
    assert genki.json("import", FORMATS / "1-miscounts.changes.gz")["skipped"] == 0
    assert figures(genki, "dietaryFatMonounsaturated") == {1: 3, 2: 4, 3: 5}
    assert [each["source"] for each in genki.json("workouts")][2:4] == ["Watch", "Kept"]
    genki.run("check")
