"""What 500 ECGs and 5,000 providers' resources cost, beside the same five years without them."""

import json
import math
import pathlib
import random
import shutil
import statistics
import zipfile

import inputs
from measuring import Store, cost, milliseconds, table

RECORDINGS = 500
RESOURCES = 5000
LAB_TESTS = 100
SAMPLE_RATE = 512
ROUNDS = 3
VISITS = 30
SECONDS_BETWEEN_RECORDINGS = 5 * inputs.SECONDS_PER_YEAR // RECORDINGS
SECONDS_BETWEEN_RESOURCES = 5 * inputs.SECONDS_PER_YEAR // RESOURCES
COMMANDS = ["types", "today", "measures", "day", "stats steps --by year", "workouts"]
PAGES = ["/", "/health", "/day", "/walk", "/settings", "/report"]


def recording(number: int) -> str:
    rng = random.Random(number)
    head = [
        "Name",
        "Date of Birth,",
        f"Recorded Date,{inputs.stamp(number * SECONDS_BETWEEN_RECORDINGS)}",
        "Classification,Sinus Rhythm",
        "Symptoms,",
        "Software Version,1.90",
        'Device,"Watch6,7"',
        f"Sample Rate,{SAMPLE_RATE} hertz\n\n",
        "Lead,Lead I",
        "Unit,µV\n",
    ]
    voltages = (900 * math.sin(index / 160) ** 40 + rng.gauss(0, 20) for index in range(30 * SAMPLE_RATE))
    return "\n".join([*head, *(f"{voltage:.3f}" for voltage in voltages)])


def resource(number: int) -> str:
    """A lab result of about the size that real ones have."""

    def concept(system: str, code: str, text: str) -> object:
        return {"text": text, "coding": [{"system": system, "code": code, "display": text}]}

    def quantity(value: int) -> object:
        return {"value": value, "unit": "mg/dL", "code": "mg/dL", "system": "http://unitsofmeasure.org"}

    test = number % LAB_TESTS
    moment = inputs.stamp(number * SECONDS_BETWEEN_RESOURCES).replace(" +0000", "Z").replace(" ", "T")
    observation = {
        "resourceType": "Observation",
        "id": f"result-{number}",
        "status": "final",
        "category": [concept("http://terminology.hl7.org/CodeSystem/observation-category", "laboratory", "Lab")],
        "code": concept("http://loinc.org", f"{1000 + test}-1", f"Test {test}"),
        "subject": {"reference": "Patient/1"},
        "effectiveDateTime": moment,
        "issued": moment,
        "valueQuantity": quantity(60 + number % 47),
        "referenceRange": [{"low": quantity(65), "high": quantity(99), "text": "65 - 99 mg/dL"}],
    }
    return json.dumps(observation, indent=2)


def export_with_records() -> pathlib.Path:
    def make(path: pathlib.Path) -> None:
        shutil.copy(inputs.export(inputs.FIVE_YEARS), path)
        with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
            for number in range(RECORDINGS):
                archive.writestr(f"apple_health_export/electrocardiograms/ecg_{number}.csv", recording(number))
            for number in range(RESOURCES):
                archive.writestr(f"apple_health_export/clinical-records/Observation-{number}.json", resource(number))

    return inputs.kept("records.zip", make)


def row(work: str, without: float, with_records: float, unit: str) -> list[str]:
    return [work, f"{without:.1f} {unit}", f"{with_records:.1f} {unit}", f"{with_records / without:.2f}"]


def beside_plain_export() -> None:
    exports = {"plain": inputs.export(inputs.FIVE_YEARS), "records": export_with_records()}
    runs = [[Store(name).run("import", export) for name, export in exports.items()] for _ in range(ROUNDS)]
    plain_runs, record_runs = zip(*runs, strict=True)
    assert json.loads(record_runs[0].output)["records"] == RECORDINGS + RESOURCES
    seconds = [statistics.median(run.seconds for run in each) for each in (plain_runs, record_runs)]
    memory = [max(run.megabytes for run in each) for each in (plain_runs, record_runs)]
    rows = [row("First import", seconds[0], seconds[1], "s"), row("Its peak memory", memory[0], memory[1], "MB")]

    plain, full = (Store(name, fresh=False) for name in exports)
    for store in (plain, full):
        # The first run pays the history's coins.
        cost(*store.command, "walk")
    for words in COMMANDS:
        without, with_records = milliseconds(*([*store.command, *words.split()] for store in (plain, full)))
        rows.append(row(f"`genki {words}`", without, with_records, "ms"))

    with plain.serving() as first, full.serving() as second:
        for page in [*PAGES, "/records"]:
            visits = [(first.milliseconds(page), second.milliseconds(page)) for _ in range(VISITS)]
            without, with_records = map(statistics.median, zip(*visits, strict=True))
            rows.append(row(f"`{page}`", without, with_records, "ms"))
    title = f"Five years with {RECORDINGS} ECGs and {RESOURCES:,} resources, medians"
    table(title, ["Work", "Without", "With", "×"], rows)
