"""Makes files that are as large as one wants in one respect."""

import datetime
import io
import json
import struct
import zipfile

DAY = 86_400
START = datetime.datetime(2024, 5, 1)
DATES = 'startDate="2024-05-01 10:00:00 +0000" endDate="2024-05-01 10:00:00 +0000"'


def moment(second):
    return (START + datetime.timedelta(seconds=second)).isoformat() + "Z"


def day(number):
    return (datetime.date(2000, 1, 1) + datetime.timedelta(days=number)).isoformat()


def latitude(second):
    return round(35 + second * 1e-5, 6)


def export(elements):
    return f"<HealthData>{''.join(elements)}</HealthData>".encode()


def record(attributes="", inside=""):
    kind = 'type="HKQuantityTypeIdentifierStepCount" unit="count" value="1"'
    return f"<Record {kind} {attributes} {DATES}>{inside}</Record>"


def workout(inside):
    return f'<Workout workoutActivityType="HKWorkoutActivityTypeWalking" {DATES}>{inside}</Workout>'


def metadata(key, length):
    return f'<MetadataEntry key="{key}" value="{"a" * length}"/>'


def inline_route(seconds):
    points = (
        f'<Location date="{moment(n)}" latitude="{latitude(n)}" longitude="139" altitude="5" speed="1" course="0"/>'
        for n in seconds
    )
    return export([workout(f"<WorkoutRoute>{''.join(points)}</WorkoutRoute>")])


def gpx(seconds):
    points = (f'<trkpt lat="{latitude(n)}" lon="139"><ele>5</ele><time>{moment(n)}</time></trkpt>' for n in seconds)
    return f"<gpx><trk><trkseg>{''.join(points)}</trkseg></trk></gpx>".encode()


def tcx_activity(inside):
    return f"<TrainingCenterDatabase><Activity>{inside}</Activity></TrainingCenterDatabase>".encode()


def tcx(seconds):
    points = (
        f"<Trackpoint><Time>{moment(n)}</Time><Position><LatitudeDegrees>{latitude(n)}</LatitudeDegrees>"
        "<LongitudeDegrees>139</LongitudeDegrees></Position><HeartRateBpm><Value>99</Value></HeartRateBpm></Trackpoint>"
        for n in seconds
    )
    return tcx_activity(f"<Lap><Track>{''.join(points)}</Track></Lap>")


def fit_file(records):
    content = struct.pack("<BBHI4s", 12, 16, 0, len(records), b".FIT") + records
    table = list(range(256))
    for _ in range(8):
        table = [entry >> 1 ^ (0xA001 if entry & 1 else 0) for entry in table]
    crc = 0
    for byte in content:
        crc = crc >> 8 ^ table[(crc ^ byte) & 0xFF]
    return content + struct.pack("<H", crc)


def fit(seconds, sessions=0):
    """Records of a time, a position and a heart rate. Each session spans them all."""
    record_layout = bytes([0x40, 0, 0, 20, 0, 4, 253, 4, 0x86, 0, 4, 0x85, 1, 4, 0x85, 3, 1, 2])
    records = b"".join(struct.pack("<BIiiB", 0, 1_083_000_000 + n, 400_000_000 + 100 * n, 0, 99) for n in seconds)
    empty_session_layout = bytes([0x40, 0, 0, 18, 0, 0])
    return fit_file(record_layout + records + empty_session_layout + bytes(sessions))


def auto_export_workout(seconds):
    """With a route, and a series of energy and of heart rates, all by the second."""
    position = {"longitude": 139, "altitude": 5, "speed": 1, "course": 0, "horizontalAccuracy": 2}
    entry = {
        "name": "Walking",
        "start": moment(min(seconds)),
        "end": moment(max(seconds)),
        "route": [{"timestamp": moment(n), "latitude": latitude(n), **position} for n in seconds],
        "activeEnergy": [{"date": moment(n), "qty": 0.5, "units": "kcal"} for n in seconds],
        "heartRateData": [{"date": moment(n), "Avg": 99, "units": "bpm"} for n in seconds],
    }
    return json.dumps({"data": {"workouts": [entry]}}).encode()


def metrics(entries):
    return json.dumps({"data": {"metrics": entries}}).encode()


def daily_metrics(metric_count, day_count):
    points = [{"date": day(n), "qty": 1} for n in range(day_count)]
    return metrics([{"name": f"metric {n}", "units": "count", "data": points} for n in range(metric_count)])


def samples(count, **fields):
    return [{"type": "steps", "start": moment(n), "value": 1, **fields} for n in range(count)]


def centuries(count):
    return [
        {"type": "steps", "start": f"{20 + n}00-01-01", "end": f"{21 + n}00-01-01", "value": 1} for n in range(count)
    ]


def zip_of_empty_files(count, name_length):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for number in range(count):
            archive.writestr(str(number).zfill(name_length), "")
    return content.getvalue()
