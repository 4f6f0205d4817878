"""Made-up walks, as GPX files."""

import datetime as dt

KYOTO = (35.01, 135.76)
PARIS = (48.85, 2.35)
METERS_PER_DEGREE = 111_195


def add_walk(genki, days_ago, meters, minutes, start=KYOTO, name="", activity="walking", pulse=None):
    """Imports a walk due north that ended some days ago."""
    begin = dt.datetime.now(dt.UTC) - dt.timedelta(days=days_ago, minutes=minutes + 1)
    extension = f"<extensions><hr>{pulse}</hr></extensions>" if pulse else ""
    points = [
        f'<trkpt lat="{start[0] + meters * minute / minutes / METERS_PER_DEGREE:.7f}" lon="{start[1]}">'
        f"<time>{begin + dt.timedelta(minutes=minute):%FT%TZ}</time>{extension}</trkpt>"
        for minute in range(minutes + 1)
    ]
    path = genki.folder.parent / "walk.gpx"
    path.write_text(
        f"<gpx><trk><name>{name}</name><type>{activity}</type><trkseg>{''.join(points)}</trkseg></trk></gpx>"
    )
    genki.run("import", path)
