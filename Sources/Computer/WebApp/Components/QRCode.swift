import CQREncode

/// A QR code, from libqrencode.
package struct QRCode {
    /// The light squares around the code, which a camera needs to find it.
    private static let margin = 3
    /// Lets the library choose the smallest size that fits.
    private static let anyVersion: Int32 = 0

    /// True is dark. The margin is included.
    private let rows: [[Bool]]

    package init(_ text: String) {
        guard let code = QRcode_encodeString8bit(text, Self.anyVersion, QR_ECLEVEL_L) else {
            rows = []
            return
        }
        defer { QRcode_free(code) }
        let width = Int(code.pointee.width)
        func isDark(x: Int, y: Int) -> Bool {
            guard (0..<width).contains(x), (0..<width).contains(y) else { return false }
            // The other bits of a square say what it is for.
            return code.pointee.data[y * width + x] & 1 == 1
        }
        let positions = -Self.margin..<width + Self.margin
        rows = positions.map { y in positions.map { x in isDark(x: x, y: y) } }
    }

    /// Two rows to a line, black on white whatever the terminal's colours.
    package var terminalText: String {
        let blackOnWhite = "\u{1B}[30;107m"
        let reset = "\u{1B}[0m"
        let lines = stride(from: 0, to: rows.count - 1, by: 2).map { y in
            blackOnWhite + zip(rows[y], rows[y + 1]).map(Self.block).joined() + reset
        }
        return lines.joined(separator: "\n")
    }

    @MainActor func picture(label: String) -> Markup {
        var squares = ""
        for (y, row) in rows.enumerated() {
            for x in row.indices where row[x] {
                squares += "M\(x) \(y)h1v1h-1z"
            }
        }
        return Tag.svg.qr([
            "viewBox": "0 0 \(rows.count) \(rows.count)", "role": "img", "aria-label": label,
        ]) {
            Tag.path(["d": squares])
        }
    }

    private static func block(top: Bool, bottom: Bool) -> String {
        switch (top, bottom) {
        case (true, true): "█"
        case (true, false): "▀"
        case (false, true): "▄"
        case (false, false): " "
        }
    }
}
