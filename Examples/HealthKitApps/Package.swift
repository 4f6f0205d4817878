// swift-tools-version: 6.3
import PackageDescription

let healthKit = Target.Dependency.product(
    name: "HealthKit", package: "Genki", condition: .when(platforms: [.linux]))

let package = Package(
    name: "HealthKitApps",
    dependencies: [.package(name: "Genki", path: "../..")],
    targets: [
        .target(name: "CoffeeLog", dependencies: [healthKit]),
        .target(name: "StepReport", dependencies: [healthKit]),
        .testTarget(
            name: "HealthKitAppsTests",
            dependencies: [
                "CoffeeLog", "StepReport", .product(name: "HealthKitTesting", package: "Genki"),
            ],
            resources: [.copy("export.xml")]),
    ]
)
