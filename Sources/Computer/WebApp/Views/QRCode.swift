import CQREncode

/// A QR code, from libqrencode.
package struct QRCode {
    private static let margin = 3
    /// True is dark. The margin is included.
    private let rows: [[Bool]]

    package init(_ text: String) {
        guard let code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) else {
            rows = []
            return
        }
        defer { QRcode_free(code) }
        let inside = 0..<Int(code.pointee.width)
        let all = -Self.margin..<inside.count + Self.margin
        rows = all.map { y in
            all.map { x in
                inside.contains(x) && inside.contains(y)
                    && code.pointee.data[y * inside.count + x] & 1 == 1
            }
        }
    }

    /// Two rows to a line, black on white whatever the terminal's colours.
    package var terminalText: String {
        stride(from: 0, to: rows.count - 1, by: 2).map { y in
            "\u{1B}[30;107m"
                + zip(rows[y], rows[y + 1]).map { $0 && $1 ? "█" : $0 ? "▀" : $1 ? "▄" : " " }
                .joined()
                + "\u{1B}[0m"
        }.joined(separator: "\n")
    }

    @MainActor @HTML func picture(label: String) -> Markup {
        let squares = rows.enumerated().flatMap { y, row in
            row.indices.filter { row[$0] }.map { "M\($0) \(y)h1v1h-1z" }
        }
        Tag.svg.qr.set("viewBox", "0 0 \(rows.count) \(rows.count)").set("role", "img").set(
            "aria-label", label)() {
                Tag.path.set("d", squares.joined())
            }
    }
}
