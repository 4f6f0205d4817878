import CExpat
import DemoData
import Foundation
import HealthCore
import Testing

@testable import Importers

/// Each tag as a line, with its attributes, its line number and the text before it.
private func scanned(_ xml: String, largestRead: Int) throws -> [String] {
    var scanner = XMLScanner(BufferedSource(xml.utf8, largestRead: largestRead))
    var events: [String] = []
    while case let token = try scanner.next(), token != .endOfFile {
        let name = String(decoding: scanner.name, as: UTF8.self)
        let attributes = (0..<scanner.attributeCount).flatMap {
            [String(decoding: scanner[$0].name, as: UTF8.self), XMLText.decode(scanner[$0].value)]
        }
        let text = events.isEmpty ? "" : scanner.text
        events.append(
            token == .start ? "\(text)<\(name) \(attributes) \(scanner.line())" : "\(text)</\(name)"
        )
        if token == .start, scanner.isEmptyElement { events.append("</\(name)") }
    }
    return events
}

private final class Expat {
    let parser = XML_ParserCreate(nil)
    var events: [String] = []
    var text = ""

    init(_ xml: String) {
        XML_SetUserData(parser, Unmanaged.passUnretained(self).toOpaque())
        XML_SetElementHandler(
            parser,
            { context, name, list in
                let attributes = sequence(first: list!) { $0 + 1 }.prefix { $0.pointee != nil }.map
                {
                    String(cString: $0.pointee!)
                }
                Expat.of(context).add(
                    """
                    <\(String(cString: name!)) \(attributes) \
                    \(XML_GetCurrentLineNumber(Expat.of(context).parser))
                    """
                )
            }, { context, name in Expat.of(context).add("</\(String(cString: name!))") })
        XML_SetCharacterDataHandler(parser) { context, text, count in
            Expat.of(context).text += String(
                decoding: UnsafeRawBufferPointer(start: text, count: Int(count)), as: UTF8.self)
        }
        #expect(XML_Parse(parser, xml, Int32(xml.utf8.count), 1) == XML_STATUS_OK)
        XML_ParserFree(parser)
    }

    static func of(_ context: UnsafeMutableRawPointer?) -> Expat {
        Unmanaged<Expat>.fromOpaque(context!).takeUnretainedValue()
    }

    func add(_ event: String) {
        events.append(text + event)
        text = ""
    }
}

private func randomElement(depth: Int, _ random: inout SeededGenerator) -> String {
    func pick(_ options: [String]) -> String { options.randomElement(using: &random) ?? "" }
    func words() -> String {
        (0..<3).map { _ in
            pick([
                "a", " ", "&amp;", "&lt;", "&#183;", "&#x1F600;", "é", "تصدير", ">", "/", "=", "\n",
                "\r\n", "\t",
                "0.5",
            ])
        }.joined()
    }
    let name = pick(["Record", "ns:a-b", "é1"])
    let attributes = ["type", "b.c", "value"].shuffled(using: &random).prefix(
        .random(in: 0...3, using: &random)
    ).map {
        key in
        pick([" ", "\n  "]) + key + pick(["=", " = "])
            + pick(["\"\(words())'\"", "'\(words())\"'", "\"\""])
    }
    let head = "<\(name)\(attributes.joined())\(pick(["", " "]))"
    guard depth > 0 else { return head + "/>" }
    let children = (0..<4).map { _ in
        pick([words(), "<!-- <no a=\"> -->", "<![CDATA[<b>&amp;]]>", "<?pi <x> ?>", ""])
            + randomElement(depth: .random(in: 0..<depth, using: &random), &random)
    }
    return "\(head)>\(children.joined())\(words())</\(name)\(pick(["", "\n"]))>"
}

struct ScannerTests {
    @Test(arguments: 0..<25) func `the scanner agrees with expat wherever the buffer is cut`(
        seed: Int
    ) throws {
        var random = SeededGenerator(seed: seed)
        let xml =
            "<?xml version=\"1.0\"?>\n<!DOCTYPE r [\n<!ELEMENT r ANY>\n<!-- <c> -->\n]>\n"
            + randomElement(depth: 3, &random)
        let expected = Expat(xml).events
        for size in [1, 2, 3, 7, .random(in: 8...200, using: &random), .max] {
            #expect(try scanned(xml, largestRead: size) == expected)
        }
    }

    @Test func `numbers read as Swift reads them`() {
        var random = SeededGenerator(seed: 0)
        let texts = (0..<500).map { _ in
            String(
                format: "%.\(Int.random(in: 1...17, using: &random))g",
                Double.random(in: -1e4...1e4, using: &random))
        }
        for text in texts + ["", "-", ".5", "5.", "1.2.3", "1e-05", "x1"] {
            #expect(Array(text.utf8).withUnsafeBytes { $0.number } == Double(text), "\(text)")
        }
    }

    @Test func `the fast path for dates agrees with the general one`() {
        var random = SeededGenerator(seed: 0)
        var reader = DateReader()
        for _ in 0..<5000 {
            var bytes = Array("2024-05-01 18:30:59 +0900".utf8)
            if Bool.random(using: &random) {
                bytes[.random(in: bytes.indices, using: &random)] = .random(
                    in: 0x2A...0x3B, using: &random)
            }
            bytes.withUnsafeBytes {
                #expect(reader.read($0) == WrittenDate($0.string)?.stamp.date?.seconds)
            }
        }
    }
}
