import Foundation
import GenkiImport
import HTTPServer
import JSONText
import Platform
import Reports
import Wording

@MainActor
enum WritingAPI {
    static let routes: [Route] = [
        .endpoint(
            "POST", "samples",
            Operation(
                id: "saveSamples", summary: "Save samples, all or none", body: "NewSamples",
                answer: "Saved", status: .created),
            handle: save),
        .endpoint(
            "DELETE", "sample/{uuid}",
            Operation(
                id: "deleteSample", summary: "Delete a sample that this token saved",
                status: .noContent),
            handle: delete),
        .endpoint(
            "PATCH", "sample/{uuid}",
            Operation(
                id: "correctSample",
                summary: "Give another value to a sample that this token saved. It gets a new UUID",
                body: "Correction", answer: "Saved"),
            handle: correct),
        .endpoint(
            "POST", "pressure",
            Operation(
                id: "savePressure", summary: "Save a blood pressure as a pair", body: "NewPressure",
                answer: "Saved", status: .created),
            handle: savePressure),
        .endpoint(
            "POST", "import",
            Operation(
                id: "importFile",
                summary:
                    "Import anything that `genki import` reads. Success means that it is on disk",
                parameters: [
                    .flag("partial", "Keep what can be read of a body that breaks off"),
                    Parameter(
                        name: "encoding", help: "The encoding of text. Default: detected",
                        example: "UTF-8"),
                ],
                body: "File", answer: "ImportReport"),
            takesUpload: true, handle: importUpload),
    ]

    private static func save(_ call: Call) async throws -> Response {
        let samples = try NewSamples.read(call.request.body, calendar: call.environment.calendar)
        try await call.store.write { transaction in
            try transaction.save(samples)
            try transaction.noteUpload()
        }
        return .json(["uuids": samples.map(\.id.text)], status: .created)
    }

    private static func correct(_ call: Call) async throws -> Response {
        let id = try UUID(sampleID: call.argument)
        let body = try BodyFields(in: call.request, allowing: ["value", "unit"])
        let value = try body.required("value")
        let unit = body["unit"].map { HealthUnit($0) }
        let replacement = try await call.store.write { transaction in
            let correction = try Correction(of: id, to: value, unit: unit, in: transaction)
            try correction.apply(in: transaction)
            return correction.replacement
        }
        return .json(["uuids": [replacement.listedID.text]])
    }

    private static func savePressure(_ call: Call) async throws -> Response {
        let body = try BodyFields(in: call.request, allowing: ["systolic", "diastolic", "at"])

        let moment = try call.moment(body["at"]) ?? call.store.now.wholeSecond
        let sample = try Sample(
            typedSystolic: body.required("systolic"), diastolic: body.required("diastolic"),
            unit: PressureReading.unit, at: moment)
        try await call.store.save(sample)
        return .json(["uuids": [sample.listedID.text]], status: .created)
    }

    private static func delete(_ call: Call) async throws -> Response {
        let id = try UUID(sampleID: call.argument)
        try await call.store.write { try $0.deleteWithOtherHalves([id]) }
        return Response(.noContent)
    }

    private static func importUpload(_ call: Call) async throws -> Response {
        let report = try await importBody(of: call) { file, name in
            .file(
                file, name: name, aggregation: call.request.headers["automation-aggregation"],
                period: call.request.headers["automation-period"])
        }
        return .json(report.json)
    }

    /// A phone's app hardly shows its errors, so the page of devices does.
    static func importBody(of call: Call, as input: (File, _ name: String) -> ImportInput)
        async throws -> ImportReport
    {
        func note(error: String?) async {
            try? await call.store.write { try $0.noteUpload(error: error) }
        }
        do {
            guard let file = call.request.upload else {
                throw Problem(.unprocessableContent, "The body is empty.")
            }
            let name = "upload from \(call.store.clientName ?? "")"
            let report = try await call.store.importFile(
                input(file, name), options: options(of: call.request))
            await note(error: report.skipped > 0 ? report.warnings.first : nil)
            return report
        } catch let error as HealthError where error.code == .busy {
            // Noting it would wait for the store again.
            throw error
        } catch {
            await note(error: Problem(error).pageText)
            throw error
        }
    }

    private static func options(of request: Request) -> ImportOptions {
        var options = ImportOptions()
        options.limits = .ofUploads
        options.keepsPartial = request.isSet("partial")
        options.encoding = request.given("encoding")
        return options
    }
}
