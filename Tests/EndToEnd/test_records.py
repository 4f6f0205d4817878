"""Health records through the program: a zip and back, SQL, tokens, and paper."""

import itertools
import json
import sqlite3
import zipfile

import pymupdf
import pytest
from conftest import Genki

POINTS_PER_MM = 72 / 25.4
LAB = {
    "resourceType": "Observation",
    "id": "1",
    "category": [{"coding": [{"code": "laboratory"}]}],
    "code": {"text": "ALT\x1b[2J"},
    "effectiveDateTime": "2024-05-01",
    "valueQuantity": {"value": 24, "unit": "U/L"},
    "referenceRange": [{"text": "<36"}],
}
XML = """<HealthData><ExportDate value="2024-05-10 00:00:00 +0000"/>
<ClinicalRecord sourceName="Clinic" fhirVersion="4.0.1" receivedDate="2024-05-02 00:00:00 +0000"
 resourceFilePath="/clinical-records/Observation-1.json"/>
<Audiogram sourceName="Test" startDate="2024-05-01 09:00:00 +0000" endDate="2024-05-01 09:00:00 +0000">
<SensitivityPoint frequencyValue="250" frequencyUnit="Hz" leftEarValue="35" leftEarUnit="dBHL"/></Audiogram>
</HealthData>"""
LISTS = ["ecg", "records", "mood", "doses", "audiograms"]


def ecg_text():
    """Thirty seconds, with one millivolt at each whole second."""
    voltages = ["0" if index % 500 else "1000" for index in range(15_000)]
    head = ["Name,Test Person", "Recorded Date,2024-05-01 10:00:00 +0000", "Classification,Sinus Rhythm"]
    return "\n".join([*head, "Sample Rate,500 hertz", "Unit,µV", *voltages])


@pytest.fixture
def filled(genki, tmp_path):
    with zipfile.ZipFile(tmp_path / "export.zip", "w") as archive:
        archive.writestr("apple_health_export/export.xml", XML)
        archive.writestr("apple_health_export/electrocardiograms/ecg_2024-05-01.csv", ecg_text())
        archive.writestr("apple_health_export/clinical-records/Observation-1.json", json.dumps(LAB, indent=1))
    start = "2024-05-01 08:00:00 +0000"
    data = {
        "stateOfMind": [{"start": start, "kind": "daily_mood", "valence": 0.5, "labels": ["calm"]}],
        "medications": [{"start": start, "displayText": "Iron", "status": "Skipped", "dosage": 1}],
        "ecg": [
            {
                "start": start,
                "samplingFrequency": 512,
                "averageHeartRate": 61,
                "classification": "=1+1",
                "voltageMeasurements": [{"voltage": 1.5, "units": "mcV"}],
            }
        ],
    }
    (tmp_path / "phone.json").write_text(json.dumps({"data": data}))
    assert genki.json("import", tmp_path / "export.zip", tmp_path / "phone.json")["records"] == 6
    return genki


def everything(genki):
    lists = {name: genki.json(name) for name in LISTS}
    lists["voltages"] = [genki.json("ecg", each["uuid"])["microvolts"] for each in lists["ecg"]]
    lists["resources"] = [genki.run("records", each["uuid"], "--resource") for each in lists["records"]]
    return lists


def test_the_lists_have_the_promised_fields(filled):
    found = everything(filled)
    lab = {
        "kind": "lab",
        "name": "ALT\x1b[2J",
        "date": "2024-05-01",
        "value": 24,
        "unit": "U/L",
        "low": None,
        "high": 36,
    }
    assert lab.items() <= found["records"][0].items()
    assert {"classification": "Sinus Rhythm", "sampleRate": 500, "points": 15_000}.items() <= found["ecg"][1].items()
    assert sum(found["voltages"][1]) == 30_000
    assert found["resources"] == [json.dumps(LAB, indent=1) + "\n"]
    assert found["doses"][0]["amount"] is None
    short_id = filled.run("records").split()[-1]
    assert "ALT" in filled.run("records", short_id)
    assert all("\x1b" not in filled.run(*words) for words in [["records"], ["records", short_id], ["report"]])


def test_a_zip_and_a_backup_bring_everything_back(filled, tmp_path):
    filled.run("export", "-o", tmp_path / "own.zip")
    with zipfile.ZipFile(tmp_path / "own.zip") as archive:
        folders = sorted(name.split("/")[1] for name in archive.namelist())
        assert b",=1+1" not in archive.read("apple_health_export/electrocardiograms/ecg_2024-05-01.csv")
    assert folders == ["clinical-records", "electrocardiograms", "electrocardiograms", "export.xml"]
    other = Genki(tmp_path / "other")
    other.run("import", tmp_path / "own.zip")
    assert everything(other) == everything(filled)
    assert filled.json("import", tmp_path / "own.zip")["records"] == 0

    filled.run("backup", tmp_path / "backup")
    restored = Genki(tmp_path / "restored")
    restored.run("restore", tmp_path / "backup")
    assert everything(restored) == everything(filled)


def test_each_kind_has_a_view(filled):
    with sqlite3.connect(filled.database) as database:

        def rows(query):
            return database.execute(query).fetchall()

        assert rows("SELECT uuid, points FROM electrocardiograms") == [
            (each["uuid"], each["points"]) for each in filled.json("ecg")
        ]
        assert rows("SELECT kind, date, value, high, source, resource ->> 'id' FROM clinical_records") == [
            ("lab", "2024-05-01", 24, 36, "Clinic", "1")
        ]
        assert rows("SELECT kind, valence, labels FROM states_of_mind") == [("dailyMood", 0.5, '["calm"]')]
        assert rows("SELECT name, status FROM medication_doses") == [("Iron", "skipped")]
        assert rows("SELECT frequency_hz, left_dbhl, right_dbhl FROM audiograms") == [(250, 35, None)]
        assert rows("SELECT * FROM samples") == []


def test_only_a_token_with_records_sees_them(filled):
    trusted = filled.json("token", "create", "trusted", "--read", "records")["token"]
    with_all = filled.token()
    uuid = filled.json("ecg")[0]["uuid"]
    with filled.serving() as server:
        for name in LISTS:
            assert server.call(name, trusted) == (200, filled.json(name))
            assert server.call(name, with_all) == (200, [])
        assert server.call(f"ecg/{uuid}", trusted)[1]["microvolts"] == [1.5]
        assert server.call(f"ecg/{uuid}", with_all)[0] == 404
        for path in ["types", "changes", "day?on=2024-05-01", "report", "measures", "samples/ecg"]:
            assert not any(word in str(server.call(path, with_all)) for word in ["ALT", "Sinus", "Iron", "mood"])


def corners(drawing):
    return [point for _, *ends in drawing["items"] for point in ends]


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_a_printed_ecg_is_true_to_scale(visit, filled, paper):
    page = visit("/records/" + filled.json("ecg")[1]["uuid"])
    document = pymupdf.open(stream=page.pdf(format=paper))
    assert len(document) == 1
    drawings = [each for each in document[0].get_drawings() if each["type"] == "s"]
    fine, coarse, trace = map(corners, drawings[:3])

    def steps(values):
        gaps = [(after - before) / POINTS_PER_MM for before, after in itertools.pairwise(sorted(values))]
        return [pytest.approx(gap, abs=0.05) for gap in gaps if gap > 0.1]

    assert steps(point.x for point in fine) == [1] * 160
    assert steps(point.y for point in fine) == [1] * 35
    assert steps(point.x for point in coarse) == [5] * 32
    assert steps(point.y for point in trace) == [10]
    top = min(point.y for point in trace)
    # The first two are the calibration pulse's corners.
    peaks = sorted({point.x for point in trace if point.y < top + 1})[2:]
    assert steps(peaks) == [25] * 6
