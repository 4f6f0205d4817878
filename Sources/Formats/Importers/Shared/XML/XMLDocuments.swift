extension XMLScanner {
    /// The name of the first element in a file's first bytes, without a namespace prefix.
    static func rootName(in head: [UInt8]) -> String? {
        var scanner = XMLScanner(BufferedSource(head))
        while let token = try? scanner.next(), token != .endOfFile {
            if token == .start {
                return scanner.localName.string
            }
        }
        return nil
    }

    /// Reads a whole document, and calls `read` at the start tag of each element of one name.
    /// - Throws: ``Damage`` with its line, also where the root does not end.
    static func forEachElement(
        named name: StaticString, underRoot root: StaticString, in source: any ByteSource,
        _ read: (inout XMLScanner) throws -> Void
    ) throws {
        var scanner = XMLScanner(source)
        var hasRootEnded = false
        do {
            while true {
                let token = try scanner.next()
                if token == .endOfFile { break }
                if scanner.localName.equals(root) {
                    hasRootEnded = token == .end || scanner.isEmptyElement
                } else if token == .start, scanner.localName.equals(name) {
                    try read(&scanner)
                }
            }
            guard hasRootEnded else { throw Damage("it breaks off before the end of \(root)") }
        } catch let damage as Damage {
            throw damage.at(line: scanner.line())
        }
    }
}
