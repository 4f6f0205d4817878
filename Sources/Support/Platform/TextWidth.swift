import CTextWidth
import Foundation

extension String {
    /// `wcwidth` knows only ASCII until the C library is told that text is Unicode.
    private static let unicodeLocale: Void = { setlocale(LC_CTYPE, Computer.unicodeLocaleName) }()

    /// How many cells of a terminal the text takes. Japanese letters and emoji take two, and
    /// accents none.
    package var cellWidth: Int {
        Self.unicodeLocale
        var width = 0
        for scalar in unicodeScalars {
            let cells = Int(wcwidth(wchar_t(scalar.value)))
            // A letter that is newer than the C library is taken for a narrow one.
            width += cells < 0 ? 1 : cells
        }
        return width
    }
}
