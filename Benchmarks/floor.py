"""Time the three things that no importer onto SQLite can leave out: floor.py EXPORT.zip STORE ROWS

It prints the seconds as JSON. STORE gives the table's definition and is only read.
"""

import json
import os
import sqlite3
import struct
import subprocess
import sys
import tempfile
import time
import zipfile

import numpy
from isal import isal_zlib

BLOCK = 1 << 18
# An export inflates to about this many times its size.
EXPANSION = 32
# Where a zip entry's header has the lengths of its name and its extra field, which the data follows.
LENGTHS_OFFSET = 26
RAW_DEFLATE = -15


def inflate_and_scan(path: str) -> tuple[float, float]:
    inflating = scanning = 0.0
    with zipfile.ZipFile(path) as archive, open(path, "rb") as file:
        for entry in archive.infolist():
            file.seek(entry.header_offset + LENGTHS_OFFSET)
            file.seek(sum(struct.unpack("<HH", file.read(4))), os.SEEK_CUR)
            inflater = isal_zlib.decompressobj(RAW_DEFLATE)
            while not inflater.eof:
                packed = inflater.unconsumed_tail or file.read(BLOCK // EXPANSION)
                began = time.perf_counter()
                text = inflater.decompress(packed, BLOCK)
                inflated = time.perf_counter()
                numpy.count_nonzero(numpy.frombuffer(text, numpy.uint8) == ord('"'))
                scanning += time.perf_counter() - inflated
                inflating += inflated - began
    return inflating, scanning


def insert(store: str, rows: int) -> float:
    """SQLite makes the rows itself, in order, so nothing is parsed, bound or compared with what is stored."""
    schema = sqlite3.connect(store).execute("SELECT sql FROM sqlite_schema WHERE tbl_name = 'sample' AND sql NOT NULL")
    script = f"""PRAGMA page_size = 16384; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
        {";".join(row[0] for row in schema)};
        INSERT OR FAIL INTO sample SELECT 1, 6e8 + value * 40, value << 24, 61, value / 7.0, 300, 2, 0, 0, 0, 1, 1, 0
        FROM generate_series(1, {rows})"""
    with tempfile.TemporaryDirectory(dir=store.rpartition("/")[0]) as folder:
        began = time.perf_counter()
        subprocess.run(["sqlite3", f"{folder}/floor", script], check=True, capture_output=True)
        return time.perf_counter() - began


if __name__ == "__main__":
    print(json.dumps([*inflate_and_scan(sys.argv[1]), insert(sys.argv[2], int(sys.argv[3]))]))
