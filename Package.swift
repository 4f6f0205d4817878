// swift-tools-version: 6.2
import PackageDescription

let package = Package(
    name: "Genki",
    products: [
        .library(name: "GenkiStore", targets: ["GenkiStore"])
    ],
    targets: [
        .systemLibrary(name: "CSQLite", providers: [.apt(["libsqlite3-dev"])]),
        .target(name: "JSONText"),
        .target(name: "HealthCore", dependencies: ["JSONText"]),
        .target(name: "Platform", dependencies: ["HealthCore"]),
        .target(name: "GenkiStore", dependencies: ["CSQLite", "HealthCore", "Platform"]),
    ]
)
