import GenkiStore

public final class HKWorkoutRouteQuery: HKQuery, @unchecked Sendable {
    /// Small enough that a handler which forgets to wait for `done` fails here as it would on a
    /// phone.
    private static let batchSize = 100

    private let storeQuery: RouteStoreQuery
    private let dataHandler:
        @Sendable (HKWorkoutRouteQuery, [CLLocation]?, Bool, (any Error)?) -> Void

    @preconcurrency public init(
        route: HKWorkoutRoute, dateInterval: DateInterval? = nil,
        dataHandler:
            @escaping @Sendable (HKWorkoutRouteQuery, [CLLocation]?, Bool, (any Error)?) -> Void
    ) {
        storeQuery = RouteStoreQuery(route: route, interval: dateInterval)
        self.dataHandler = dataHandler
        super.init(objectType: route.sampleType, predicate: nil)
    }

    override func run(in app: HealthApp) async {
        do {
            var rest = try await app.answer(to: storeQuery)[...]
            repeat {
                let batch = Array(rest.prefix(Self.batchSize))
                rest = rest.dropFirst(batch.count)
                await deliver(in: app) { [isDone = rest.isEmpty] in
                    self.dataHandler(self, batch, isDone, nil)
                }
            } while !rest.isEmpty && !Task.isCancelled
        } catch {
            await deliver(in: app) { self.dataHandler(self, nil, true, error) }
        }
    }
}

struct RouteStoreQuery: StoreQuery {
    let route: HKWorkoutRoute
    let interval: DateInterval?

    var types: [HKObjectType] { [route.sampleType] }

    func answer(in snapshot: Snapshot) throws -> [CLLocation] {
        var points = try snapshot.route(of: route.hostID)
        if let interval {
            points.removeAll { !interval.contains($0.date) }
        }
        return points.map(CLLocation.init)
    }
}
