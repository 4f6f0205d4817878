"""The phone app's sync, run on Genki's HealthKit module, beside importing the same data."""

import socket
import statistics
import urllib.parse

import inputs
from measuring import GENKI, Cost, Store, cost, table

DAYS = 365
TURNS = 5
# The app's own sync, without its screens.
SYNC = GENKI.with_name("sync-as-phone")


def first_sync() -> None:
    export = inputs.export(DAYS)
    imports: list[Cost] = []
    syncs: list[Cost] = []
    server_megabytes = 0.0
    for _ in range(TURNS):
        health = Store("health")
        imports.append(health.run("import", export))
        home = Store("home")
        token = home.ask("token", "create", "iPhone", "--phone")["token"]
        with home.serving() as client:
            syncs.append(sync(health, client.connection.port, token))
            server_megabytes = max(server_megabytes, client.peak_megabytes())
            add_an_hour(health)
            later = sync(health, client.connection.port, token)
        assert sample_count(home) >= sample_count(health)

    import_seconds = statistics.median(each.seconds for each in imports)
    sync_seconds = statistics.median(each.seconds for each in syncs)
    rows = [
        ["Samples", f"{sample_count(home):,}"],
        ["Importing the export", f"{import_seconds:.2f} s"],
        ["The first sync", f"{sync_seconds:.2f} s, {sync_seconds / import_seconds:.1f} times the import"],
        ["Its requests", syncs[-1].output.strip()],
        ["Memory of the phone's side", f"{max(each.megabytes for each in syncs):.0f} MB"],
        ["Memory of the server", f"{server_megabytes:.0f} MB"],
        ["Requests for an hour's changes", later.output.strip()],
    ]
    table("A phone's first sync of a year", ["", ""], rows)


def sync(health: Store, port: int, token: str) -> Cost:
    code = "genki://pair?" + urllib.parse.urlencode({"server": f"http://127.0.0.1:{port}", "token": token})
    app_folder = health.folder / "app"
    settings = [f"GENKI_DATA={health.folder}", "GENKI_AUTHORIZE=all"]
    with socket.create_connection(("127.0.0.1", port)) as connection:
        return cost("env", *settings, SYNC, app_folder, code, stdin=connection.fileno())


def add_an_hour(health: Store) -> None:
    """What a Watch records in an hour's walk: a heart rate every five seconds, and steps, distance and energy."""
    hour = DAYS * 24 * 60 * 60
    kinds = {"HeartRate": ("count/min", 5), "StepCount": ("count", 60)}
    kinds |= {"DistanceWalkingRunning": ("m", 60), "ActiveEnergyBurned": ("kcal", 10)}
    records = [
        f'<Record type="HKQuantityTypeIdentifier{kind}" sourceName="Watch" unit="{unit}" value="90" '
        f'startDate="{inputs.stamp(start)}" endDate="{inputs.stamp(start + seconds)}"/>'
        for kind, (unit, seconds) in kinds.items()
        for start in range(hour, hour + 60 * 60, seconds)
    ]
    file = health.folder / "hour.xml"
    file.write_text(f"<HealthData>{''.join(records)}</HealthData>")
    health.run("import", file)


def sample_count(store: Store) -> int:
    """Of the types that a sync carries."""
    carried = ("HKQuantityType", "HKCategoryType", "HKWorkoutType")
    return sum(entry["count"] for entry in store.ask("types") if entry["type"].startswith(carried))
