/// The bytes that have no letter to write them with.
enum ASCII {
    static var tab: UInt8 { 0x09 }
    static var lineFeed: UInt8 { 0x0A }
    static var carriageReturn: UInt8 { 0x0D }
    static var space: UInt8 { 0x20 }

    @inline(__always)
    static func contains(_ byte: UInt8) -> Bool { byte < 0x80 }

    /// UTF-16 can be all ASCII bytes, but has zeros among them.
    static func isText(_ byte: UInt8) -> Bool { contains(byte) && byte != 0 }

    /// Zero is neither, so that it can end a loop over white space.
    @inline(__always)
    static func isSpaceOrControl(_ byte: UInt8) -> Bool { byte &- 1 < space }

    /// The value of a digit.
    @inline(__always)
    static func digit(_ byte: UInt8) -> Int? {
        let value = byte &- UInt8(ascii: "0")
        return value < 10 ? Int(value) : nil
    }
}

/// Lengths in bytes.
enum ByteCount {
    static var kilobyte: Int { 1024 }
    static var megabyte: Int { 1024 * 1024 }
    /// What is read at a time, where nothing speaks for another length.
    static var chunk: Int { 64 * kilobyte }
    /// A line of the processor's cache, to which large buffers are aligned.
    static var cacheLine: Int { 64 }

    static func text(_ count: Int) -> String { "\(count / megabyte) MB" }
}
