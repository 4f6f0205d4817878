// swift-tools-version: 6.3
import PackageDescription

// Each list below is a layer, and a folder under Sources/. A module imports only from its own layer
// and those that come after it here; Tools/check-layers holds the code to that.

let computer = layer("Computer") {
    Target.executableTarget(
        name: "genki", dependencies: ["CommandTable", "DemoData", "WebApp"])
    module("Assistant", uses: "Reports")
    Target.target(
        name: "WebApp",
        dependencies: [
            "Assistant", "CQREncode", "GenkiExport", "GenkiImport", "HTTPServer", "Sharing",
            "WalkStorage",
        ],
        resources: webFiles().map { .embedInCode($0) })
}

let apple = layer("Apple") {
    appModule(
        "PhoneApp", uses: "PresentationUI", "Screens", "AppCore", "SyncClient",
        frameworks: "Charts", "MapKit")
    appModule("WatchApp", uses: "AppCore", "Screens")
    appModule("WatchWidgets", uses: "DeviceHealth", frameworks: "WidgetKit")
    appModule("Screens", uses: "Phrasing", frameworks: "SwiftUI")
    appModule("PresentationUI", uses: "Presentation", frameworks: "SwiftUI")
    appModule("AppCore", uses: "DeviceHealth", "Sharing")
    appModule("SyncClient", uses: "DeviceHealth", "HealthJSON", "Sharing")
    appModule("DeviceHealth", uses: "Phrasing", "SystemServices", frameworks: "HealthKit")
    appModule("SystemServices", frameworks: "CoreLocation")
}

let appleOnLinux = layer("AppleOnLinux") {
    module("HealthKitTesting", uses: "GenkiImport", "HealthKit")
    module("HealthKit", uses: "CoreLocation", "DarwinFoundation", "GenkiStore")
    module("CoreLocation", uses: "HealthCore")
    module("Combine", uses: "DarwinFoundation")
    module("DarwinFoundation")
    module("OSLog", uses: "os")
    module("os", uses: "COSLog")
    Target.systemLibrary(name: "COSLog")
}

let services = layer("Services") {
    module(
        "Reports", uses: "CaffeineStorage", "Credentials", "Exporters", "Phrasing", "Preferences")
    module("WalkStorage", uses: "GenkiStore", "Preferences", "Walk")
    module("CaffeineStorage", uses: "Caffeine", "GenkiStore")
    module("Credentials", uses: "CSodium", "GenkiStore")
    module("Preferences", uses: "GenkiStore")
    module("DemoData", uses: "GenkiStore")
}

let store = layer("Store") {
    module("GenkiImport", uses: "GenkiStore", "Importers")
    module("GenkiExport", uses: "Exporters", "GenkiStore")
    module("GenkiStore", uses: "CSQLite", "Console", "ImportSupport", "Platform", "Wording")
}

let formats = layer("Formats") {
    module(
        "Importers", uses: "CICU", "CISAL", "CZip", "ForeignSQLite", "ImportSupport", "Platform",
        "Wording")
    module("Exporters", uses: "CISAL", "CZip", "HealthJSON", "Platform")
    module("ImportSupport", uses: "HealthJSON")
}

let support = layer("Support") {
    module("CommandTable", uses: "Wording")
    module("ForeignSQLite", uses: "CSQLite")
    module("HTTPServer", uses: "CMicroHTTPD", "Platform")
    module("Platform", uses: "CTextWidth", "HealthCore")
}

let cLibraries = layer("Support/CLibraries") {
    cLibrary("CExpat", debian: "libexpat1-dev")
    // A few functions of our own around Debian's libicu-dev.
    module("CICU")
    cLibrary("CISAL", debian: "libisal-dev", homebrew: "isa-l", pkgConfig: "libisal")
    cLibrary(
        "CMicroHTTPD", debian: "libmicrohttpd-dev", homebrew: "libmicrohttpd",
        pkgConfig: "libmicrohttpd")
    cLibrary("CQREncode", debian: "libqrencode-dev", homebrew: "qrencode", pkgConfig: "libqrencode")
    cLibrary("CSQLite", debian: "libsqlite3-dev")
    cLibrary("CSodium", debian: "libsodium-dev", homebrew: "libsodium", pkgConfig: "libsodium")
    cLibrary("CTextWidth", debian: "libc6-dev")
    cLibrary("CZip", debian: "libzip-dev", homebrew: "libzip", pkgConfig: "libzip")
}

let features = layer("Features") {
    Target.target(
        name: "Phrasing", dependencies: ["Caffeine", "Walk"],
        resources: ["japanese", "japanese-names", "japanese-messages"].map {
            .embedInCode("Tables/\($0).tsv")
        })
    module("Sharing", uses: "Caffeine", "Walk")
    module("Walk", uses: "Presentation", "Wording")
    module("Caffeine", uses: "Insights")
    module("Insights", uses: "Wording")
    module("Presentation", uses: "Console")
}

let core = layer("Core") {
    module("HealthJSON", uses: "JSONText", "Wording")
    module("JSONText", uses: "HealthCore")
    module("Wording", uses: "HealthCore")
    module("HealthCore")
    module("Console")
}

let tests: [Target] = [
    .testTarget(name: "WebAppTests", dependencies: ["Fixtures", "SiteTour"]),
    .testTarget(
        name: "AppTests", dependencies: ["CaffeineStorage", "Fixtures", "Reports", "WalkStorage"]),
    .testTarget(
        name: "StoreTests", dependencies: ["Credentials", "Fixtures", "GenkiExport"]),
    .testTarget(
        name: "ImporterTests", dependencies: ["CExpat", "Fixtures", "GenkiExport", "WalkStorage"]),
    .testTarget(name: "InsightTests", dependencies: ["Assistant", "Fixtures", "Simulation"]),
    .target(
        name: "Simulation", dependencies: ["DemoData", "Insights"],
        path: "Benchmarks/Simulation/Trials"),
    .executableTarget(
        name: "simulate", dependencies: ["Simulation"], path: "Benchmarks/Simulation/Table"),
    .testTarget(name: "HealthCoreTests", dependencies: ["Fixtures"]),
    .target(name: "Fixtures", dependencies: ["DemoData", "GenkiImport"], path: "Tests/Fixtures"),
    .target(name: "SiteTour", dependencies: ["WebApp"], path: "Tests/SiteTour"),
]

let appTests: [Target] = [
    .testTarget(
        name: "DeviceTests",
        dependencies: [
            "Fixtures", "HealthKitTesting", "PhoneApp", "WatchApp", "WatchWidgets", "WebApp",
        ]),
    .executableTarget(
        name: "sync-as-phone", dependencies: ["SyncClient"], path: "Benchmarks/SyncAsPhone"),
    .target(name: "Charts", dependencies: ["SwiftUI"], path: "Tests/Doubles/Charts"),
    .target(
        name: "MapKit", dependencies: ["CoreLocation", "SwiftUI"], path: "Tests/Doubles/MapKit"),
    .target(name: "WidgetKit", dependencies: ["SwiftUI"], path: "Tests/Doubles/WidgetKit"),
    .target(name: "SwiftUI", path: "Tests/Doubles/SwiftUI"),
]

let package = Package(
    name: "Genki",
    platforms: [.iOS(.v18), .watchOS(.v11), .macOS(.v15)],
    products: [
        .executable(name: "genki", targets: ["genki"]),
        .library(name: "GenkiStore", targets: ["GenkiStore", "HealthCore"]),
        .library(name: "GenkiImport", targets: ["GenkiImport", "GenkiStore", "HealthCore"]),
        .library(name: "Presentation", targets: ["Presentation"]),
    ],
    targets: [
        computer, apple, services, store, formats, support, cLibraries, features, core, tests,
    ]
    .flatMap { $0 }
)

#if canImport(Darwin)
    // These need the real SwiftUI. All but the first are for Apps/Genki.xcodeproj alone.
    package.products += [
        .library(name: "PresentationUI", targets: ["PresentationUI", "Presentation"]),
        .library(name: "PhoneApp", targets: ["PhoneApp", "SystemServices"]),
        .library(name: "WatchApp", targets: ["WatchApp", "SystemServices"]),
        .library(name: "WatchWidgets", targets: ["WatchWidgets", "SystemServices"]),
    ]
#else
    // Apple's systems have modules of these names already.
    package.products += [
        .library(
            name: "HealthKit",
            targets: ["HealthKit", "CoreLocation", "DarwinFoundation", "HealthCore"]),
        .library(
            name: "HealthKitTesting", targets: ["HealthKitTesting", "GenkiStore", "HealthCore"]),
        // A product apart, because it makes `canImport(Combine)` and `canImport(os)` true for a
        // whole build.
        .library(name: "HealthKitCompanions", targets: ["Combine", "os", "OSLog"]),
    ]
    package.targets += appleOnLinux + appTests
    package.targets.append(
        .testTarget(name: "HealthKitTests", dependencies: ["Combine", "HealthKitTesting", "OSLog"]))
#endif

// Only for Tools/fuzz, since every file of this target must be built with libFuzzer.
if Context.environment["GENKI_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(
            name: "Fuzz", dependencies: ["CommandTable", "HealthKit", "SiteTour"],
            path: "Tests/Fuzz", exclude: ["Seeds"]))
}

// SwiftPM 6.3 rebuilds a target only when a direct dependency changes. If a type gains a field
// further down, an incremental build then gives a program that crashes. So every dependency is made
// a direct one, and products list the modules whose types they show.
for target in package.targets {
    target.dependencies = everythingBelow(target).sorted().map { .byName(name: $0) }
}

// MARK: - The words that the map is written in

/// Puts each target in the folder of its name under the layer's.
func layer(_ folder: String, @TargetList targets: () -> [Target]) -> [Target] {
    let targets = targets()
    for target in targets {
        target.path = "Sources/\(folder)/\(target.name)"
    }
    return targets
}

func module(_ name: String, uses dependencies: Target.Dependency...) -> Target {
    .target(name: name, dependencies: dependencies)
}

/// On Linux, modules of this package stand in for Apple's frameworks. They build on the store, so
/// the compiler is told to refuse any member that an iPhone would not have.
func appModule(
    _ name: String, uses dependencies: Target.Dependency..., frameworks: Target.Dependency...
) -> Target {
    #if canImport(Darwin)
        .target(name: name, dependencies: dependencies)
    #else
        .target(
            name: name, dependencies: dependencies + frameworks,
            swiftSettings: [.enableUpcomingFeature("MemberImportVisibility")])
    #endif
}

func cLibrary(_ name: String, debian package: String) -> Target {
    .systemLibrary(name: name, providers: [.apt([package])])
}

/// For a library that macOS lacks. Only a Mac asks pkg-config: on Linux the compiler finds the
/// library anyway, and pkg-config would link libmicrohttpd, which is to be loaded only to serve.
func cLibrary(_ name: String, debian package: String, homebrew formula: String, pkgConfig: String)
    -> Target
{
    #if os(macOS)
        .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.brew([formula])])
    #else
        cLibrary(name, debian: package)
    #endif
}

/// Built into the program, so that it needs no checkout.
func webFiles() -> [String] {
    let assets = [
        "genki.css", "insights.css", "records.css", "icon.svg", "icon.png", "manifest.json",
        "app.js", "live.js",
        "page.js",
        "charts.js", "maps.js", "upload.js", "load.js", "copying.js",
    ]
    let schemas = ["schemas.json", "insights.json", "records.json"]
    return assets.map { "Assets/" + $0 } + schemas.map { "API/" + $0 }
}

@MainActor func everythingBelow(_ target: Target) -> Set<String> {
    var names: Set<String> = []
    for case .byNameItem(let name, _) in target.dependencies {
        names.insert(name)
        for direct in package.targets where direct.name == name {
            names.formUnion(everythingBelow(direct))
        }
    }
    return names
}

@resultBuilder enum TargetList {
    static func buildBlock(_ targets: Target...) -> [Target] { targets }
}
