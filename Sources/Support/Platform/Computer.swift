import Foundation

/// The computer that Genki runs on. Every call that only Linux has, or that macOS spells otherwise,
/// is in `Computer+Linux.swift` and `Computer+macOS.swift`.
package enum Computer {
    /// The mode of a file that only its owner may read and write.
    static let ownerOnly = S_IRUSR | S_IWUSR
    private static let longestName = 255

    package static var name: String {
        var name = [UInt8](repeating: 0, count: longestName + 1)
        gethostname(&name, longestName)
        return String(decoding: name.prefix { $0 != 0 }, as: UTF8.self).lowercased()
    }

    static func start(_ program: String, with argument: String) {
        let process = Process()
        process.executableURL = URL(filePath: program)
        process.arguments = [argument]
        process.standardOutput = FileHandle.nullDevice
        process.standardError = FileHandle.nullDevice
        try? process.run()
    }
}
