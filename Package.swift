// swift-tools-version: 6.2
import PackageDescription

func system(_ name: String, debian: String) -> Target { .systemLibrary(name: name, providers: [.apt([debian])]) }

let package = Package(
    name: "Genki",
    products: [
        .executable(name: "genki", targets: ["genki"]),
        .library(name: "GenkiStore", targets: ["GenkiStore"]),
        .library(name: "GenkiImport", targets: ["GenkiImport"]),
        .library(name: "Presentation", targets: ["Presentation"]),
    ],
    targets: [
        system("CSQLite", debian: "libsqlite3-dev"),
        system("CZip", debian: "libzip-dev"),
        system("CISAL", debian: "libisal-dev"),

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

        .target(name: "GenkiImport", dependencies: ["GenkiStore", "Importers"]),
        .target(name: "Adapters", dependencies: ["Caffeine", "Exporters", "GenkiImport", "Walk"]),

        .executableTarget(name: "genki", dependencies: ["Adapters", "CommandTable"]),
    ]
)
