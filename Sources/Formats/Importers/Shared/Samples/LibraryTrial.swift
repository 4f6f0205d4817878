import Foundation
import HealthJSON

/// A trial: with `GENKI_TRIAL=csv` or `yajl`, that library finds the fields of alike lines.
final class LibraryTrial {
    typealias Pointer = UnsafeMutableRawPointer
    typealias CellCallback = @convention(c) (Pointer?, Int, Pointer?) -> Void
    typealias TokenCallback = @convention(c) (Pointer?, Pointer?, Int) -> Int32
    typealias CSVParse = @convention(c) (
        Pointer?, UnsafeRawPointer?, Int, CellCallback, Pointer?, Pointer?
    ) -> Int
    typealias JSONParse = @convention(c) (Pointer?, UnsafeRawPointer?, Int) -> Int32

    /// A line's cells, joined, and the number of the cell that each field is.
    struct Model {
        var bytes: [UInt8] = []
        var ends: [Int] = []
        var fieldCells: [Int] = []
    }

    private static let capacity = 1 << 16
    private let buffer = Pointer.allocate(byteCount: capacity, alignment: 8)
    private let ends = UnsafeMutablePointer<Int>.allocate(capacity: capacity)
    private var count = 0
    private var parser: Pointer?
    private var csvParse: CSVParse?
    private var jsonParse: JSONParse?
    private var context: Pointer { Unmanaged.passUnretained(self).toOpaque() }

    init?() {
        guard let name = ProcessInfo.processInfo.environment["GENKI_TRIAL"],
            let library = dlopen("lib\(name).so", RTLD_NOW)
        else { return nil }
        ends[0] = 0
        if name == "csv" {
            typealias Start = @convention(c) (Pointer?, UInt8) -> Int32
            parser = calloc(1, 1024)
            _ = unsafeBitCast(dlsym(library, "csv_init"), to: Start.self)(parser, 0)
            csvParse = unsafeBitCast(dlsym(library, "csv_parse"), to: CSVParse.self)
            return
        }
        typealias Start = @convention(c) (Pointer?, Pointer?, Pointer?) -> Pointer?
        typealias Configure = @convention(c) (Pointer?, Int32, Int32) -> Int32
        let callbacks = UnsafeMutablePointer<TokenCallback?>.allocate(capacity: 11)
        callbacks.initialize(repeating: nil, count: 11)
        for numberStringOrKey in [4, 5, 7] {
            callbacks[numberStringOrKey] = { context, text, length in
                LibraryTrial.add(text, length, to: context)
                return 1
            }
        }
        parser = unsafeBitCast(dlsym(library, "yajl_alloc"), to: Start.self)(
            callbacks, nil, context)
        let configure = unsafeBitCast(dlsym(library, "yajl_config"), to: Configure.self)
        let (skipsValidation, allowsManyValues): (Int32, Int32) = (2, 8)
        _ = configure(parser, skipsValidation, 1)
        _ = configure(parser, allowsManyValues, 1)
        jsonParse = unsafeBitCast(dlsym(library, "yajl_parse"), to: JSONParse.self)
    }

    private static func add(_ text: Pointer?, _ length: Int, to context: Pointer?) {
        guard let context else { return }
        Unmanaged<LibraryTrial>.fromOpaque(context)._withUnsafeGuaranteedRef { trial in
            let start = trial.ends[trial.count]
            if let text { memcpy(trial.buffer + start, text, length) }
            trial.count += 1
            trial.ends[trial.count] = start + length
        }
    }

    /// Parses the first line, and gives its length.
    func split(_ text: Bytes) -> Int? {
        guard let start = text.baseAddress,
            let end = memchr(start, 10, min(text.count, AlikeLines.longestLine))
        else { return nil }
        let length = start.distance(to: UnsafeRawPointer(end)) + 1
        count = 0
        _ = csvParse?(parser, start, length, { LibraryTrial.add($0, $1, to: $2) }, nil, context)
        _ = jsonParse?(parser, start, length)
        return length
    }

    func cell(_ index: Int) -> Bytes {
        Bytes(start: buffer + ends[index], count: ends[index + 1] - ends[index])
    }

    func model(of template: LineTemplate) -> Model {
        _ = template.bytes.withUnsafeBytes(split)
        var model = Model()
        model.bytes = Array(Bytes(start: buffer, count: ends[count]))
        model.ends = (0...count).map { ends[$0] }
        for place in template.places {
            let first = (model.fieldCells.last ?? -1) + 1
            let found = (first..<count).first { cell($0).elementsEqual(template.bytes[place.range]) }
            model.fieldCells.append(found ?? 0)
        }
        return model
    }

    /// Whether all between the fields is as in the model.
    func isLike(_ model: Model) -> Bool {
        guard count + 1 == model.ends.count else { return false }
        var first = 0
        for field in model.fieldCells {
            guard hasSameCells(first..<field, as: model) else { return false }
            first = field + 1
        }
        return hasSameCells(first..<count, as: model)
    }

    private func hasSameCells(_ cells: Range<Int>, as model: Model) -> Bool {
        let start = ends[cells.lowerBound]
        let length = ends[cells.upperBound] - start
        let other = model.ends[cells.lowerBound]
        guard length == model.ends[cells.upperBound] - other else { return false }
        return model.bytes.withUnsafeBytes {
            memcmp(buffer + start, $0.baseAddress.unsafelyUnwrapped + other, length) == 0
        }
    }
}
