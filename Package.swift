// swift-tools-version: 6.3
import PackageDescription

func system(_ name: String, debian: String) -> Target { .systemLibrary(name: name, providers: [.apt([debian])]) }

/// Built into the program, so that it needs no checkout.
let webFiles =
    [
        "genki.css", "icon.svg", "icon.png", "manifest.json", "app.js", "live.js", "page.js", "charts.js", "maps.js",
        "upload.js", "load.js",
    ].map { "Assets/" + $0 }
    + ["Language/japanese.tsv", "API/schemas.json"]

let package = Package(
    name: "Genki",
    products: [
        .executable(name: "genki", targets: ["genki"]),
        .library(name: "GenkiStore", targets: ["GenkiStore", "HealthCore"]),
        .library(name: "GenkiImport", targets: ["GenkiImport", "GenkiStore", "HealthCore"]),
        .library(name: "Presentation", targets: ["Presentation"]),
    ],
    targets: [
        system("CSQLite", debian: "libsqlite3-dev"),
        system("CZip", debian: "libzip-dev"),
        system("CISAL", debian: "libisal-dev"),
        system("CMicroHTTPD", debian: "libmicrohttpd-dev"),
        system("CSodium", debian: "libsodium-dev"),
        system("CQREncode", debian: "libqrencode-dev"),

        .target(name: "JSONText"),
        .target(name: "Console"),
        .target(name: "HealthCore", dependencies: ["JSONText"]),
        .target(name: "Platform", dependencies: ["HealthCore"]),

        .target(name: "GenkiStore", dependencies: ["CSQLite", "Console", "HealthCore", "Platform"]),
        .target(name: "Importers", dependencies: ["CZip", "CISAL", "HealthCore", "Platform"]),
        .target(name: "Exporters", dependencies: ["CZip", "HealthCore", "Platform"]),
        .target(name: "Presentation", dependencies: ["Console"]),
        .target(name: "Walk", dependencies: ["HealthCore", "Presentation"]),
        .target(name: "Caffeine", dependencies: ["HealthCore"]),
        .target(name: "CommandTable", dependencies: ["HealthCore"]),
        .target(name: "HTTPServer", dependencies: ["CMicroHTTPD", "Platform"]),

        .target(name: "GenkiImport", dependencies: ["GenkiStore", "Importers"]),
        .target(name: "Adapters", dependencies: ["CSodium", "Caffeine", "Exporters", "GenkiImport", "Walk"]),
        .target(
            name: "WebApp", dependencies: ["Adapters", "CQREncode", "HTTPServer"],
            resources: webFiles.map { .embedInCode($0) }),

        .executableTarget(name: "genki", dependencies: ["Adapters", "CommandTable", "WebApp"]),

        system("CExpat", debian: "libexpat1-dev"),
        .target(name: "Fixtures", dependencies: ["GenkiImport"], path: "Tests/Fixtures"),
        .testTarget(name: "HealthCoreTests", dependencies: ["Fixtures"]),
        .testTarget(name: "ImporterTests", dependencies: ["Adapters", "CExpat", "Fixtures"]),
        .testTarget(name: "StoreTests", dependencies: ["Adapters", "Fixtures"]),
        .testTarget(name: "AppTests", dependencies: ["Adapters", "Fixtures"]),
        .testTarget(name: "WebAppTests", dependencies: ["Fixtures", "WebApp"]),
    ]
)

// Apple's systems have modules of these names already.
#if !canImport(Darwin)
    package.products += [
        .library(name: "HealthKit", targets: ["HealthKit", "CoreLocation", "DarwinFoundation", "HealthCore"]),
        .library(name: "HealthKitTesting", targets: ["HealthKitTesting", "GenkiStore", "HealthCore"]),
        // A product apart, because it makes `canImport(Combine)` and `canImport(os)` true for a whole build.
        .library(name: "HealthKitCompanions", targets: ["Combine", "os", "OSLog"]),
    ]
    package.targets += [
        .target(name: "DarwinFoundation"),
        .target(name: "CoreLocation", dependencies: ["HealthCore"]),
        .target(name: "Combine", dependencies: ["DarwinFoundation"]),
        .systemLibrary(name: "COSLog"),
        .target(name: "os", dependencies: ["COSLog"]),
        .target(name: "OSLog", dependencies: ["os"]),
        .target(name: "HealthKit", dependencies: ["CoreLocation", "DarwinFoundation", "GenkiStore", "HealthCore"]),
        .target(name: "HealthKitTesting", dependencies: ["GenkiImport", "GenkiStore", "HealthKit"]),
        .testTarget(name: "HealthKitTests", dependencies: ["Combine", "HealthKit", "HealthKitTesting", "OSLog"]),
    ]
#endif

// Only for Tools/fuzz, since every file of this target must be built with libFuzzer.
if Context.environment["GENKI_FUZZ"] != nil {
    package.targets.append(
        .executableTarget(
            name: "Fuzz", dependencies: ["CommandTable", "GenkiImport", "HealthKit"], path: "Tests/Fuzz",
            exclude: ["Seeds"]))
}

// SwiftPM 6.3 rebuilds a target only when a direct dependency changes. If a type gains a field further down, an
// incremental build then gives a program that crashes. So every dependency is made a direct one, and products list the
// modules whose types they show.
@MainActor func everythingBelow(_ target: Target) -> Set<String> {
    target.dependencies.reduce(into: []) { names, dependency in
        guard case .byNameItem(let name, _) = dependency, let direct = package.targets.first(where: { $0.name == name })
        else { return }
        names.formUnion(everythingBelow(direct).union([name]))
    }
}
for target in package.targets { target.dependencies = everythingBelow(target).sorted().map { .byName(name: $0) } }
