import re
import subprocess
import sys

import pytest
from conftest import ROOT

MODULES = [
    "Computer/WebApp",
    "Store/GenkiStore",
    "Store/GenkiImport",
    "Support/CLibraries/CSQLite",
    "Features/Walk",
    "Core/HealthCore",
]


@pytest.mark.parametrize(
    "module, line, fault",
    [
        ("Store/GenkiImport", "import GenkiStore", None),
        ("Features/Walk", "import HealthCore", None),
        ("Store/GenkiStore", "import CSQLite", None),
        ("Core/HealthCore", "import Walk", "Walk is in Features, above Core"),
        ("Features/Walk", "@_exported import GenkiStore", "GenkiStore is in Store, above Features"),
        ("Store/GenkiStore", "import struct WebApp.Link", "WebApp is in Computer, above Store"),
        ("Computer/WebApp", "import CSQLite", "only GenkiStore and ForeignSQLite may import CSQLite"),
        ("Apple/Screens", "import GenkiStore", "which an iPhone does not have"),
        ("Adapters/Glue", "import HealthCore", "this is not a layer"),
    ],
)
def test_the_linter_holds_imports_to_the_layers(tmp_path, module, line, fault):
    for name in [*MODULES, module]:
        (tmp_path / name).mkdir(parents=True, exist_ok=True)
    (tmp_path / module / "File.swift").write_text(f"import Foundation\n{line}\n")
    result = subprocess.run([sys.executable, ROOT / "Tools/check-layers", tmp_path], capture_output=True, text=True)
    assert result.returncode == (1 if fault else 0)
    assert (fault or "") in result.stderr


def documented_dependencies():
    """Each module in the table of ARCHITECTURE.md, with those that it is said to build on."""
    rows = re.findall(r"^\|[\w ]+\| `(\w+)` \|[^|]+\|([^|]+)\|$", (ROOT / "ARCHITECTURE.md").read_text(), re.M)
    return {module: set(re.findall(r"\w+", builds_on)) for module, builds_on in rows}


def test_the_architecture_says_truly_who_imports_whom():
    documented = documented_dependencies()

    def allowed(module):
        return documented[module].union(*map(allowed, documented[module]))

    folders = [folder for folder in ROOT.glob("Sources/*/*/") if any(folder.rglob("*.swift"))]
    assert {folder.name for folder in folders} == set(documented)
    for folder in folders:
        text = "".join(path.read_text() for path in folder.rglob("*.swift"))
        imported = set(re.findall(r"^ *(?:@\w+ )?import (\w+)", text, re.M)) & set(documented)
        assert documented[folder.name] <= imported - {folder.name} <= allowed(folder.name), folder.name
