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
        ("Computer/WebApp", "import CSQLite", "only GenkiStore may import CSQLite"),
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
