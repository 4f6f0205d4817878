"""Print the tables of docs/speed.md: run.py [SECTION...]"""

import sys

import formats
import imports
import insights
import makers
import phone
import queries
import records
import study
from measuring import GENKI

SECTIONS = {
    "peers": imports.beside_peers,
    "importing": imports.five_years,
    "formats": formats.five_years,
    "samples": formats.for_each_sample,
    "libraries": formats.beside_libraries,
    "questions": queries.daily_figures,
    "commands": queries.short_commands,
    "live": queries.live_updates,
    "pages": queries.pages,
    "insights": insights.questions,
    "records": records.beside_plain_export,
    "fitbit": makers.fitbit_takeout,
    "simulation": insights.simulation,
    "shapes": imports.awkward_shapes,
    "scale": imports.ten_times_the_size,
    "formats-scale": formats.fifty_years,
    "study": study.cohort,
    "payload": imports.phone_payload,
    "phone": phone.first_sync,
}


def main() -> None:
    if not GENKI.exists():
        sys.exit(f"There is no {GENKI}. Run `make bench`.")
    names = sys.argv[1:] or list(SECTIONS)
    if not set(names) <= set(SECTIONS):
        sys.exit(f"The sections are {', '.join(SECTIONS)}.")
    for name in names:
        SECTIONS[name]()


if __name__ == "__main__":
    main()
