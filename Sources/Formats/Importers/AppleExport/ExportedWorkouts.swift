import Foundation
import HealthCore
import ImportSupport

/// An export's workouts, held back until their routes have been read.
struct ExportedWorkouts {
    struct Entry {
        let sample: Sample
        let line: Int
        fileprivate(set) var routePaths: [String] = []
        /// Encoded, so that years of inline routes stay small.
        fileprivate var encodedInlineRoute: [UInt8] = []

        /// Before iOS 13 the points were in the XML itself.
        var inlineRoute: [RoutePoint] { RouteCoding.decode(encodedInlineRoute) }

        /// - Parameter held: What the export's workouts may still take.
        fileprivate mutating func add(
            route element: XMLTree, pointLimit: Int, within held: inout Allowance
        ) throws {
            routePaths += element.children(named: "FileReference").compactMap { $0["path"] }
            let points = element.points.compactMap(\.routePoint)
            guard !points.isEmpty else { return }
            var route = inlineRoute
            try route.appendSegment(points, limit: pointLimit)
            held.refund(encodedInlineRoute.count)
            encodedInlineRoute = RouteCoding.encode(route)
            try held.spend(encodedInlineRoute.count)
        }
    }

    /// A route may start so long before its workout.
    private static let routeLead = Seconds.perMinute

    private(set) var entries: [Entry] = []
    /// Routes in the XML that belong to no workout.
    private(set) var strayRouteCount = 0
    /// A Watch's workout takes a few kilobytes.
    private var held = Allowance(megabytes: 64, of: "workouts")
    private let pointLimit: Int

    init(pointLimit: Int) { self.pointLimit = pointLimit }

    /// How many workouts name each time zone.
    var zoneCounts: [String: Int] {
        var counts: [String: Int] = [:]
        for entry in entries {
            if let zone = entry.sample.metadata[MetadataKey.timeZone] {
                counts[zone.description, default: 0] += 1
            }
        }
        return counts
    }

    /// - Throws: ``EntryFault`` where the workout cannot be read.
    mutating func add(_ element: XMLTree) throws {
        if let line = element.malformedLine {
            throw BadEntry("the tag on line \(line) is not well-formed")
        }
        let workout = try Workout(exported: element)
        let sample = try Sample(exported: element, type: .workout, content: .workout(workout))
        try held.spend(MemoryLayout<Entry>.stride + element.heldSize)
        try held.spend(MemoryLayout<Workout.Part>.stride * workout.parts.count)
        var entry = Entry(sample: sample, line: element.line)
        for route in element.children(named: "WorkoutRoute") {
            try entry.add(route: route, pointLimit: pointLimit, within: &held)
        }
        entries.append(entry)
    }

    /// Some versions put a route after its workout and not inside it.
    mutating func add(looseRoute element: XMLTree) throws {
        guard let start = element.date("startDate"),
            let index = entries.lastIndex(where: {
                $0.sample.start - Self.routeLead <= start && start <= $0.sample.end
            })
        else {
            strayRouteCount += 1
            return
        }
        try held.spend(element.heldSize)
        try entries[index].add(route: element, pointLimit: pointLimit, within: &held)
    }
}

extension XMLTree {
    /// About how many bytes it takes once it is part of a workout, where a date is no longer text.
    fileprivate var heldSize: Int {
        let texts = attributes.filter { $0.name != "date" && !$0.name.hasSuffix("Date") }
        let own = texts.reduce(Metadata.entrySize) { $0 + $1.value.utf8.count }
        return children.reduce(own) { $0 + $1.heldSize }
    }
}

/// Joins an export's workouts with their routes, and puts them in the sink.
struct ExportedWorkoutWriter: Sendable {
    private static let keptWithoutRoute = "its workout was kept without a route"

    let sink: ValidatingSink
    let routes: RouteFiles
    let fileName: String
    let keepsPartial: Bool

    func append(_ workouts: ExportedWorkouts, findings: inout FileFindings) throws {
        try waitForRoutes(findings: &findings)
        for entry in workouts.entries {
            do {
                try append(entry, findings: &findings)
            } catch let fault as any EntryFault {
                findings.skip("\(place(of: entry)): skipped a workout: \(fault.cause)")
            } catch let damage as Damage {
                findings.skip("\(place(of: entry)): skipped a workout: \(damage.cause)")
            }
        }
        let namedFiles = workouts.entries.flatMap(\.routePaths).map(ArchiveEntry.fileName(in:))
        let strayCount = routes.fileNames.subtracting(namedFiles).count + workouts.strayRouteCount
        if strayCount > 0 {
            findings.notImported["routes that no workout names"] = strayCount
        }
    }

    private func waitForRoutes(findings: inout FileFindings) throws {
        do {
            try routes.finish()
        } catch let damage as Damage {
            guard keepsPartial else {
                throw HealthError(
                    .unreadableFile, "\(fileName): the route \(damage.cause). Nothing was changed.",
                    remedy: .keepPartial)
            }
            findings.warn("\(damage.cause); \(Self.keptWithoutRoute)")
        }
    }

    private func append(_ entry: ExportedWorkouts.Entry, findings: inout FileFindings) throws {
        var sample = entry.sample
        sample.route = entry.inlineRoute
        // A route that is one whole file is in the sink already. Any other is put together here.
        let isOneFile = entry.routePaths.count == 1 && sample.route.isEmpty
        var keptRoute = RouteFiles.Kept()
        for path in entry.routePaths {
            switch routes.route(at: path) {
            case nil:
                findings.warn(
                    """
                    \(place(of: entry)): the workout's route \(path) is missing, so it was kept \
                    without one
                    """)
            case .failure(let damage):
                findings.warn("\(path), \(damage.cause); \(Self.keptWithoutRoute)")
            case .success(let route) where isOneFile:
                keptRoute = route
            case .success:
                try sample.route.appendSegment(
                    routes.readPoints(at: path), limit: routes.pointLimit)
            }
        }
        if var workout = sample.workout {
            workout.routePointCount = keptRoute.pointCount + sample.route.count
            sample.content = .workout(workout)
        }
        try sink.append(sample, origin: .export, route: keptRoute.reference)
    }

    private func place(of entry: ExportedWorkouts.Entry) -> String {
        "\(fileName), line \(entry.line)"
    }
}
