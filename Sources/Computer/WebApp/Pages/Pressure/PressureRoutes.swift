import Exporters
import Foundation
import GenkiStore
import HTTPServer
import Reports
import Wording

extension Page {
    /// Its own page and its CSV are at the addresses of its type.
    static var pressure: Page {
        Page(
            routes: [.action("/pressure", run: PressureRoutes.add)],
            specimens: [
                Specimen("pressure") {
                    let month = Fakes.frame(.month)
                    return PressurePage(
                        frame: month,
                        readings: (month.days.lowerBound...Fakes.today).map(Fakes.pressure))
                },
                Specimen("pressure-empty") {
                    PressurePage(frame: Fakes.frame(.week), readings: [])
                },
            ])
    }
}

enum PressureRoutes {
    static func page(_ request: Request, from snapshot: Snapshot) throws -> PressurePage {
        let frame = try Timeframe(request.timeframe, of: .bloodPressureSystolic, in: snapshot)
        let span = try snapshot.calendar().span(of: frame.days)
        return PressurePage(
            frame: frame, readings: try snapshot.pressureReadings(matching: .starting(in: span)))
    }

    @MainActor static func add(_ call: Call, _ form: Form) async throws {

        let moment = try call.moment(form["at"]) ?? call.store.now.wholeSecond
        let sample = try Sample(
            typedSystolic: form.text("systolic"), diastolic: form.text("diastolic"),
            unit: PressureReading.unit, at: moment)
        try await call.saveIfMeant(sample) { try $0.save([sample]) }
    }
}

extension Fakes {
    fileprivate static func pressure(on day: Day) -> PressureReading {
        let morning = Date(utcMidnightOf: day) + 7 * Seconds.perHour
        func half(_ type: SampleType, about level: Double) -> Sample {
            let value = (level + 20 * wave(day)).rounded()
            return Sample(
                type: type, quantity: Quantity(value, PressureReading.unit), from: morning,
                to: morning)
        }
        return PressureReading(
            systolic: half(.bloodPressureSystolic, about: 100),
            diastolic: half(.bloodPressureDiastolic, about: 58))
    }
}
