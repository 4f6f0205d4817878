extension String {
    /// The text in lines that break at spaces, and inside a word only where that is too long
    /// itself.
    /// - Parameter width: How much room a text takes.
    package func wrapped(to room: Int, width: (String) -> Int = \.count) -> [String] {
        guard width(self) > room else { return [self] }
        var lines = [""]
        for word in split(separator: " ") {
            let line = lines.removeLast()
            let longer = line.isEmpty ? String(word) : "\(line) \(word)"
            if width(longer) <= room {
                lines.append(longer)
            } else {
                lines += line.isEmpty ? [] : [line]
                lines += word.pieces(within: room, width: width)
            }
        }
        return lines
    }
}

extension Substring {
    fileprivate func pieces(within room: Int, width: (String) -> Int) -> [String] {
        var pieces: [String] = []
        for letter in self {
            if let last = pieces.last, width(last + String(letter)) <= room {
                pieces[pieces.count - 1].append(letter)
            } else {
                pieces.append(String(letter))
            }
        }
        return pieces
    }
}
