import GenkiStore
import HTTPServer
import Reports

extension Page {
    static var health: Page {
        Page(
            routes: [
                .view("/health") { HealthPage(types: try await $0.store.read(TypeOverview.all)) },
                .get("/health/open") { .redirect(to: "/health/\($0.request["type"] ?? "")") },
            ],
            specimens: [
                Specimen("health") {
                    let weights = TypeInventory(
                        type: .bodyMass, count: 412, first: Fakes.now, last: Fakes.now)
                    return HealthPage(types: [
                        TypeOverview(inventory: weights, latest: .figure(Quantity(62.5, "kg")))
                    ])
                },
                Specimen("health-empty") { HealthPage(types: []) },
            ])
    }
}
