// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Genki",
    products: [
        .library(name: "GenkiStore", targets: ["GenkiStore"]),
        .library(name: "GenkiImport", targets: ["GenkiImport"])
    ],
    targets: [
        .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
        .systemLibrary(name: "CZip", providers: [.apt(["libzip-dev"])]),
        .systemLibrary(name: "CISAL", providers: [.apt(["libisal-dev"])]),
        .target(name: "JSONText"),
        .target(name: "Importers", dependencies: ["CZip", "CISAL", "HealthCore", "Platform"]),
        .target(name: "GenkiImport", dependencies: ["GenkiStore", "Importers"]),
        .target(name: "HealthCore", dependencies: ["JSONText"]),
        .target(name: "Platform", dependencies: ["HealthCore"]),
        .target(name: "GenkiStore", dependencies: ["CSQLite", "HealthCore", "Platform"]),
    ]
)
