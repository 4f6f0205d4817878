import re
import subprocess

import pytest
from conftest import ROOT, export_text

pytestmark = pytest.mark.slow

MANIFEST = """// swift-tools-version: 6.3
import PackageDescription
let products: [Target.Dependency] = ["GenkiImport", "Presentation"].map {{ .product(name: $0, package: "Genki") }}
let package = Package(
    name: "Outside", dependencies: [.package(url: "{url}", branch: "main")],
    targets: ["Guide", "Follow"].map {{ .executableTarget(name: $0, dependencies: products) }})
"""


@pytest.fixture(scope="module")
def outside(tmp_path_factory):
    """A package that depends on Genki by git URL. Its programs are the code blocks of the guide."""
    folder = tmp_path_factory.mktemp("outside")
    git = [
        "git",
        "--git-dir",
        folder / "Genki.git",
        "--work-tree",
        ROOT,
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.com",
    ]
    subprocess.run(["git", "init", "-q", "--bare", "-b", "main", folder / "Genki.git"], check=True)
    subprocess.run([*git, "add", "Package.swift", "Sources", "Tests", "Benchmarks"], check=True, cwd=ROOT)
    subprocess.run([*git, "commit", "-qm", "Genki"], check=True)
    (folder / "Package.swift").write_text(MANIFEST.format(url=(folder / "Genki.git").as_uri()))
    *guide, follow = re.findall(r"```swift\n(.*?)```", (ROOT / "docs/library.md").read_text(), re.S)
    for name, code in [("Guide", "\n".join(guide)), ("Follow", follow)]:
        (folder / "Sources" / name).mkdir(parents=True)
        (folder / "Sources" / name / "main.swift").write_text(code)
    build = subprocess.run(["swift", "build"], cwd=folder, capture_output=True, text=True)
    assert build.returncode == 0, build.stdout[-3000:] + build.stderr[-3000:]
    return folder


def test_the_guide_prints_what_it_says(outside):
    promised = re.findall(r"// Prints: (.*)", (outside / "Sources/Guide/main.swift").read_text())
    assert (
        subprocess.check_output(outside / ".build/debug/Guide", stdin=subprocess.DEVNULL, text=True).splitlines()
        == promised
    )


def test_an_outside_program_sees_another_process_import(outside, genki, tmp_path):
    with subprocess.Popen(
        outside / ".build/debug/Follow", env=genki.environment, stdout=subprocess.PIPE, text=True
    ) as program:
        assert program.stdout.readline() == "2.5 km\n"
        (tmp_path / "a.xml").write_text(
            export_text([("DistanceWalkingRunning", "km", 1, "2024-05-01 15:00:00", "2024-05-01 15:10:00")])
        )
        genki.run("import", tmp_path / "a.xml")
        assert program.stdout.readline() == "3.5 km\n"
        program.terminate()


@pytest.mark.parametrize(
    "expression, compiles",
    [
        ("total(of: .stepCount, in: span)?.value(in: .count)", True),
        ("total(of: .stepCount, in: span)?.value(in: .meter)", False),
        ("total(of: .heartRate, in: span)", False),
    ],
)
def test_nonsense_does_not_compile(outside, tmp_path, expression, compiles):
    (tmp_path / "a.swift").write_text(
        f"import Foundation\nimport GenkiStore\nfunc f(store: HealthStore, span: Range<Date>) async throws {{ _ = try await store.{expression} }}"
    )
    libraries = ROOT / "Sources/Support/CLibraries"
    folders = [outside / ".build/debug/Modules", libraries / "CSQLite", libraries / "CTextWidth"]
    command = ["swiftc", "-typecheck", *(f"-I{folder}" for folder in folders), tmp_path / "a.swift"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode == 0) == compiles, result.stderr
    # The fault must be the expression's, and not a module that is missing.
    assert ("a.swift:3:" in result.stderr) != compiles
