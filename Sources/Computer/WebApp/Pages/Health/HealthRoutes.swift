import GenkiStore
import HTTPServer
import Reports

extension Page {
    static var health: Page {
        Page(
            routes: [
                .report("/health") { _, snapshot in
                    HealthPage(
                        overviews: try MeasureOverview.all(from: StoredMeasures(snapshot)),
                        hasRecords: try snapshot.hasRecords())
                },
                .get("/health/open") { .redirect(to: "/health/\($0.request["type"] ?? "")") },
            ],
            specimens: [
                Specimen("health") {
                    HealthPage(overviews: try MeasureOverview.all(from: FakeMeasures()))
                },
                Specimen("health-empty") { HealthPage(overviews: []) },
            ])
    }
}
