import Platform

/// The files that lie beside an export's XML, until they are packed with it.
package final class SideFiles {
    package struct Entry {
        /// From the export's folder, such as `/electrocardiograms/ecg_2024-01-24.csv`.
        let path: String
        let pathOnDisk: String
    }

    private let prefix: String
    private var countsByName: [String: Int] = [:]
    package private(set) var entries: [Entry] = []

    /// - Parameter prefix: Begins each file's path on the disk. Its folder should be a draft's.
    package init(prefix: String) { self.prefix = prefix }

    /// A name that is taken gets a number, as the phone gives one.
    /// - Returns: The file's path in the export.
    func add(_ bytes: [UInt8], in folder: String, named name: String, _ ending: String) throws
        -> String
    {
        let earlier = countsByName[name, default: 0]
        countsByName[name] = earlier + 1
        let number = earlier == 0 ? "" : "_\(earlier)"
        let entry = Entry(
            path: "/\(folder)/\(name)\(number).\(ending)", pathOnDisk: "\(prefix).\(entries.count)")
        try File(writing: entry.pathOnDisk).write(bytes)
        entries.append(entry)
        return entry.path
    }
}
