import json
import plistlib
import re
import shutil
import struct
import subprocess
import sys

import pytest
from conftest import ROOT

PROJECT = "Apps/Genki.xcodeproj/project.pbxproj"
SCHEME = "Apps/Genki.xcodeproj/xcshareddata/xcschemes/GenkiWatch.xcscheme"
CONFIGURATION = "Apps/Configuration"
ICON = "Apps/Shared/Assets.xcassets/AppIcon.appiconset/AppIcon.png"
SHELL = "@main struct Shell { static func main() {} }\n"
READING = "NSHealthShareUsageDescription"
WRITING = "NSHealthUpdateUsageDescription"
LOCATION = "NSLocationWhenInUseUsageDescription"


class Copy:
    """The real project, with three shells of one line each and a package that has their products."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "Apps", folder / "Apps", ignore=shutil.ignore_patterns("*.swift"))
        for name in ["Phone", "Watch", "Widgets"]:
            self.write(f"Apps/{name}/Shell.swift", SHELL)
        self.write("Sources/Apple/Screens/Screen.swift", "// A line.\n" * 100)
        products = ["PhoneApp", "WatchApp", "WatchWidgets"]
        self.write("Package.swift", "".join(f'.library(name: "{name}", targets: ["{name}"]),\n' for name in products))

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)

    def replace(self, path, pattern, replacement):
        text, count = re.subn(pattern, replacement, (self.folder / path).read_text(), count=1)
        assert count == 1
        self.write(path, text)

    def faults(self):
        command = [sys.executable, ROOT / "Tools/check-xcode-project", self.folder]
        result = subprocess.run(command, capture_output=True, text=True)
        assert result.returncode == (1 if result.stderr else 0)
        assert "Traceback" not in result.stderr
        return result.stderr


@pytest.fixture
def copy(tmp_path):
    return Copy(tmp_path)


def read_plist(name):
    return plistlib.loads((ROOT / CONFIGURATION / name).read_bytes())


def test_the_project_has_no_faults(copy):
    assert copy.faults() == ""


def test_background_delivery_takes_one_setting(copy):
    copy.replace(f"{CONFIGURATION}/Project.xcconfig", "= Basic", "= BackgroundDelivery")
    assert copy.faults() == ""


@pytest.mark.parametrize(
    "path, pattern, replacement, fault",
    [
        (PROJECT, r"productRef = \w+", "productRef = " + "A" * 24, "no object has the id AAAA"),
        (SCHEME, r'BlueprintIdentifier = "\w+', 'BlueprintIdentifier = "' + "B" * 24, "no object has the id BBBB"),
        (PROJECT, "objectVersion = 77;", "objectVersion = 77", "project.pbxproj: it cannot be parsed"),
        (f"{CONFIGURATION}/Watch-Info.plist", "</array>", "", "Watch-Info.plist: it cannot be parsed"),
        (PROJECT, "ONLY_ACTIVE_ARCH", "ONLY_ACTIVE_ARCHS", "ONLY_ACTIVE_ARCHS is not a build setting"),
        (f"{CONFIGURATION}/Phone.xcconfig", "SDKROOT", "SDK_ROOT", "SDK_ROOT is not a build setting"),
        (f"{CONFIGURATION}/Phone.xcconfig", "SDKROOT =", "SDKROOT", "Phone.xcconfig:1: this is not a setting"),
        (f"{CONFIGURATION}/Watch-Info.plist", "GENKI_BUNDLE_ID", "GENKI_ID", "GENKI_ID is not a build setting"),
        (f"{CONFIGURATION}/Project.xcconfig", "= Basic", "= Paid", "Paid.entitlements: there is no such file"),
        (f"{CONFIGURATION}/Phone.xcconfig", "Phone-Info", "Info", "/Info.plist: there is no such file"),
        (PROJECT, r"relativePath = \.\.", "relativePath = .", "Apps/Package.swift: there is no such file"),
        ("Package.swift", 'name: "WatchApp"', 'name: "Watch"', "there is no product WatchApp"),
        ("Apps/Watch/Shell.swift", "@main", "", "GenkiWatch: no Swift file has @main"),
        (f"{CONFIGURATION}/Phone-Info.plist", "Genki saves", "Genki keeps", f"GenkiPhone: {WRITING} differs"),
    ],
)
def test_a_slip_in_a_file_is_named(copy, path, pattern, replacement, fault):
    copy.replace(path, pattern, replacement)
    assert fault in copy.faults()


def test_a_missing_folder_is_named(copy):
    shutil.rmtree(copy.folder / "Apps/Widgets")
    assert "Apps/Widgets: the project names it, but it is not there" in copy.faults()


@pytest.mark.parametrize("path", [f"{CONFIGURATION}/Watch.xcconfig", ICON])
def test_a_missing_file_is_named(copy, path):
    (copy.folder / path).unlink()
    assert path.rpartition("/")[2] in copy.faults()


@pytest.mark.parametrize(
    "target, key, use",
    [
        ("Widgets", READING, "com.apple.developer.healthkit"),
        ("Phone", WRITING, "com.apple.developer.healthkit"),
        ("Watch", LOCATION, "location"),
        ("Phone", "NSLocalNetworkUsageDescription", "NSAllowsLocalNetworking"),
    ],
)
def test_an_entitlement_or_a_mode_needs_its_usage_text(copy, target, key, use):
    copy.replace(f"{CONFIGURATION}/{target}-Info.plist", rf"<key>{key}</key>\s*<string>.*</string>", "")
    assert copy.faults() == f"Genki{target}: {key} is not in its plist, and {use} needs it\n"


@pytest.mark.parametrize("code, language", [("en", "English"), ("ja", "Japanese")])
def test_a_usage_text_needs_both_languages(copy, code, language):
    path = "Apps/Watch/InfoPlist.xcstrings"
    catalogue = json.loads((copy.folder / path).read_text())
    del catalogue["strings"][LOCATION]["localizations"][code]
    copy.write(path, json.dumps(catalogue))
    assert f"GenkiWatch: {LOCATION} has no {language}" in copy.faults()


def test_a_framework_in_a_shared_shell_needs_its_usage_text_in_every_target(copy):
    copy.write("Apps/Shared/Locator.swift", "import CoreLocation\nlet manager = CLLocationManager()\n")
    assert f"GenkiWidgets: {LOCATION} is not in its plist, and CLLocationManager needs it" in copy.faults()


def test_a_shell_must_parse_even_where_it_is_only_for_a_watch(copy):
    copy.write("Apps/Shared/Broken.swift", "#if os(watchOS)\nlet = (\n#endif\n")
    assert "Broken.swift:2:" in copy.faults()


@pytest.mark.parametrize("other_lines, passes", [(28, True), (27, False)])
def test_the_shells_stay_under_a_tenth_of_the_lines(copy, other_lines, passes):
    copy.write("Sources/Apple/Screens/Screen.swift", "// A line.\n" * other_lines)
    assert copy.faults() == ("" if passes else "The shells have 3 of the apps' 30 lines, and must stay under 10%\n")


def test_the_entitlements_differ_only_in_background_delivery():
    basic = read_plist("Basic.entitlements")
    delivery = {"com.apple.developer.healthkit.background-delivery": True}
    # A free Apple ID can sign these two.
    assert set(basic) == {"com.apple.developer.healthkit", "keychain-access-groups"}
    assert read_plist("BackgroundDelivery.entitlements") == basic | delivery


def test_the_icon_has_the_size_that_apple_asks_for_and_no_transparency():
    header = struct.unpack_from(">IIBB", (ROOT / ICON).read_bytes(), offset=16)
    width, height, _, color_type = header
    color_without_alpha = 2
    assert (width, height, color_type) == (1024, 1024, color_without_alpha)
