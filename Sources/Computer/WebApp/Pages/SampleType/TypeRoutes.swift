import Exporters
import Foundation
import GenkiExport
import GenkiStore
import HTTPServer
import Platform
import Reports
import Wording

extension Page {
    static var sampleType: Page {
        Page(
            routes: [
                .view("/health/{type}", make: TypeRoutes.page),
                .get("/health/{type}/csv", handle: TypeRoutes.downloadCSV),
                .action("/samples", run: TypeRoutes.addSample),
                .action("/samples/delete", run: TypeRoutes.deleteSample),
            ],
            specimens: [
                Specimen("type-total") {
                    TypePage(report: Fakes.week(of: .stepCount, around: Quantity(9000, "count")))
                },
                Specimen("type-readings") {
                    TypePage(report: Fakes.week(of: .heartRate, around: Quantity(70, "count/min")))
                },
                Specimen("type-empty") {
                    let report = TypeReport(
                        type: .headache, frame: Fakes.frame(.week), intervals: [], opened: nil,
                        samples: [])
                    return TypePage(report: report)
                },
            ])
    }
}

@MainActor
private enum TypeRoutes {
    static func page(_ call: Call) async throws -> any View {
        let opened = Double(call.request["open"] ?? "").map(Date.init(seconds:))
        let report = try await call.store.read {
            try TypeReport(
                ofTypeNamed: call.argument, call.request.timeframe, opening: opened, from: $0)
        }
        return TypePage(report: report)
    }

    /// It goes through a file, since years of samples would not fit in memory.
    static func downloadCSV(_ call: Call) async throws -> Response {
        let file = try File.scratch(in: call.store.scratchFolder)
        let type = try await call.store.read { snapshot in
            let type = try snapshot.type(named: call.argument)
            let filter = try call.request.range.filter(in: snapshot)
            try snapshot.export([type], matching: filter, as: .csv, to: BufferedOutput(file))
            return type
        }
        return Response(type: "text/csv; charset=utf-8", body: .file(file)).download(
            as: "\(type.name).csv")
    }

    static func addSample(_ call: Call, _ form: Form) async throws {
        let type = try await call.store.read { try $0.type(named: form.text("type")) }
        let unit = try await call.store.preferredUnit(for: type)
        var value = form.text("value")
        if let unit, unit.isPercent {
            // The form asks for a percentage, and the store keeps a fraction.
            value = String(try form.number("value") / unit.displayScale)
        }
        let start = try call.moment(form["at"]) ?? call.store.now.wholeSecond
        let end = try call.moment(form["end"]) ?? start
        let sample = try Sample(typedIn: value, unit: unit, of: type, from: start, to: end)
        func save() async throws {
            try await call.store.save(sample)
            call.toast(say("Saved"))
        }
        // A request that no tab made has nobody to ask.
        guard !sample.isPlausible, call.tab != nil else { return try await save() }
        let question = Confirmation(
            question: say("Save this value?"),
            detail: say("It is far outside what a body can do."), verb: say("Save"))
        call.confirm(question, then: save)
    }

    static func deleteSample(_ call: Call, _ form: Form) throws {
        let id = try form.sampleID()
        let question = Confirmation(
            question: say("Delete this sample?"),
            detail: say("It stays deleted, also when a later export has it."),
            verb: say("Delete"))
        call.confirm(question) {
            try await call.store.delete([id])
            // A workout's own page goes with the workout.
            if form["then"] == "workouts" {
                call.tab?.go(to: "/workouts")
            } else {
                call.toast(say("Removed"))
            }
        }
    }
}

extension Fakes {
    /// One day has no data, to show a gap, and the first is opened.
    fileprivate static func week(of type: SampleType, around level: Quantity) -> TypeReport {
        let frame = frame(.week)
        let gap = frame.days.lowerBound + 3
        let intervals = frame.days.map { day in
            var tally = Tally()
            tally.sum = (level.value * wave(day)).rounded()
            tally.weight = 1
            tally.minimum = tally.sum * 0.7
            tally.maximum = tally.sum * 1.6
            tally.latest = tally.sum
            return Statistics(
                span: HealthCalendar.utc.span(of: day), unit: level.unit,
                tally: day == gap ? nil : tally,
                style: type.aggregation ?? .cumulative)
        }
        var opened = intervals[0]
        opened.sources = ["Watch": intervals[0], "iPhone": intervals[1]]
        opened.sources["Watch"]?.counted = intervals[0].sum
        opened.sources["iPhone"]?.counted = 0
        let sample = Sample(type: type, quantity: level, from: now, to: now)
        return TypeReport(
            type: type, frame: frame, intervals: intervals, opened: opened, samples: [sample])
    }
}
