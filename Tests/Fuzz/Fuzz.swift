import CommandTable
import Foundation
import GenkiImport
import GenkiStore
import HealthCore
import HealthKit
import ImportSupport
import Importers
import JSONText
import Platform
import SiteTour
import Synchronization

/// Takes samples and checks what the store relies on.
private final class CheckingSink: ImportSink {
    func number(for series: Series) -> Int32 { 0 }
    func keep(_ bytes: [UInt8]) -> BlobReference { 1 }
    func keep(detail: JSON, attachment: BlobReference) -> BlobReference { 1 }
    func keep(syncedID: UUID) -> BlobReference { 1 }

    func append(_ samples: [PackedSample]) throws {
        let validation = try SampleValidation(
            type: .workout, unit: nil, isSummary: false, stage: .stored)
        for sample in samples {
            do {
                try validation.check(start: sample.start, end: sample.end, value: sample.value)
            } catch {
                preconditionFailure("An importer passed on a bad sample: \(error)")
            }
        }
    }
}

private let parser = ProcessInfo.processInfo.environment["FUZZ_PARSER"]
private let now = Date(seconds: 7e8)
/// So that the seeds' samples are on the pages that show the last few days.
private let dayAfterSeeds = Date(utcMidnightOf: Day(year: 2024, month: 5, day: 2))
private let program = Program(
    name: "p", version: "1", summary: "", commonOptions: [Option("data", "DIR", letter: "d", "")],
    sections: [
        .init(
            "",
            [
                Command("", "", run: 0),
                Command(
                    "a b X [Y...]", "",
                    options: [Option("by", choices: ["c"], ""), Option(flag: "f", "")], run: 1),
            ]
        )
    ], notes: [])

private func readFile(_ bytes: [UInt8]) throws {
    let file = try File.scratch(in: NSTemporaryDirectory())
    try file.write(bytes, at: 0)
    var options = ImportJob.Options(scratchFolder: NSTemporaryDirectory(), calendar: .utc, now: now)
    options.keepsPartial = bytes.count.isMultiple(of: 2)
    _ = try InputReader(into: CheckingSink(), options: options).read(file, named: "input")
}

/// Whatever a file holds, importing it twice and undoing that leaves a store whole.
private func importAndUndo(_ bytes: [UInt8]) async throws {
    let store = try HealthStore.inMemory()
    for _ in 0..<2 { try await importFile(bytes, into: store) }
    var problems = try await store.check()
    for number in [2, 1] { try await store.undoImport(number) }
    problems += try await store.check()
    precondition(problems.isEmpty, "\(problems)")
}

/// Whatever a file holds, every page, answer and export can be made from it.
private func importAndShow(_ bytes: [UInt8]) async throws {
    var options = HealthStore.Options()
    options.now = { dayAfterSeeds }
    let store = try HealthStore.inMemory(options: options)
    try await importFile(bytes, into: store)
    do {
        try await SiteTour(of: store).run()
    } catch {
        preconditionFailure("\(error)")
    }
}

private func importFile(_ bytes: [UInt8], into store: HealthStore) async throws {
    let file = try File.scratch(in: NSTemporaryDirectory())
    try file.write(bytes, at: 0)
    _ = try await store.importFile(.file(file, name: "input"))
}

/// Pages are made on the main thread, which is the fuzzer's too, so it must not simply block.
private func waitFor(_ work: @escaping @Sendable () async throws -> Void) {
    let isDone = Mutex(false)
    Task { @MainActor in
        // A file that is refused is no fault.
        try? await work()
        isDone.withLock { $0 = true }
    }
    while !isDone.withLock({ $0 }) {
        _ = RunLoop.main.run(mode: .default, before: .distantFuture)
    }
}

/// A mutated file never has the right checksum, so the input is only the messages.
private func fitFile(_ messages: [UInt8]) -> [UInt8] {
    let headerSizeAndVersions: [UInt8] = [12, 16, 0, 0]
    let dataSize = withUnsafeBytes(of: UInt32(messages.count).littleEndian, Array.init)
    let file = headerSizeAndVersions + dataSize + Array(".FIT".utf8) + messages
    return file + withUnsafeBytes(of: FITDecoder.crc(of: file[...]).littleEndian, Array.init)
}

@_silgen_name("LLVMFuzzerRunDriver")
private func runFuzzer(
    _ count: UnsafeMutablePointer<CInt>,
    _ arguments: UnsafeMutablePointer<UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>>,
    _ test: @convention(c) (UnsafePointer<UInt8>, Int) -> CInt
) -> CInt

@main
private enum Fuzz {
    static func main() {
        var count = CommandLine.argc
        var arguments = CommandLine.unsafeArgv
        exit(runFuzzer(&count, &arguments, fuzz))
    }
}

@_cdecl("LLVMFuzzerTestOneInput")
func fuzz(_ start: UnsafePointer<UInt8>, _ count: Int) -> CInt {
    let bytes = Array(UnsafeBufferPointer(start: start, count: count))
    let text = String(decoding: bytes, as: UTF8.self)
    switch parser {
    case "xml", "json", "csv", "makers": try? readFile(bytes)
    case "fit": try? readFile(fitFile(bytes))
    case "store": waitFor { try await importAndUndo(bytes) }
    case "pages": waitFor { try await importAndShow(bytes) }
    case "units": _ = try? HealthUnit(text).convert(1.5, to: HealthUnit(String(text.reversed())))
    case "dates":
        var reader = DateReader()
        for line in bytes.split(separator: 0x0A) {
            // A new reader remembers no day, and so reads in full.
            var newReader = DateReader()
            line.withUnsafeBytes { precondition(reader.read($0) == newReader.read($0)) }
        }
        if let moment = try? HealthCalendar.utc.moment(text, now: now) {
            precondition(Timestamp(HealthCalendar.utc.isoText(moment)) != nil)
        }
    case "predicates": _ = NSPredicate(format: text, argumentArray: [now, 1, "a", [1, 2]])
    default:
        _ = try? program.parse(
            text.split(separator: " ", omittingEmptySubsequences: false).map(String.init))
    }
    return 0
}
