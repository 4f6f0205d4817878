import Foundation

extension String {
    /// The text with each control code but the line feed spelled out, as in `\u001b`, so that it
    /// cannot drive a terminal. That is JSON's own escape, so JSON keeps its meaning.
    var escapingControlCodes: String {
        var escaped = ""
        for scalar in unicodeScalars {
            if scalar.properties.generalCategory == .control, scalar != "\n" {
                escaped += String(format: "\\u%04x", scalar.value)
            } else {
                escaped.unicodeScalars.append(scalar)
            }
        }
        return escaped
    }
}
