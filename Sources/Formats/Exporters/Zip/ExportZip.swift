import CZip
import HealthCore

package enum ExportZip {
    private static let folder = "apple_health_export"
    /// The best level takes several times as long, for a few percent.
    private static let compressionLevel: UInt32 = 3

    /// Packs an XML file and those beside it as the phone's `export.zip` has them.
    package static func pack(_ xml: DeflatedFile, with files: SideFiles, into path: String) throws {
        try xml.finish()
        guard let archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, nil) else {
            throw HealthError(.storage, "Cannot write \(path).")
        }
        let main = DeflatedSource(xml)
        defer { withExtendedLifetime(main) {} }
        let hasMain =
            zip_file_add(archive, folder + "/export.xml", main.source(in: archive), 0) >= 0
        guard hasMain, files.entries.allSatisfy({ add($0, to: archive) }), zip_close(archive) == 0
        else {
            let reason = String(cString: zip_strerror(archive))
            zip_discard(archive)
            throw HealthError(.storage, "Cannot write \(path): \(reason).")
        }
    }

    private static func add(_ entry: SideFiles.Entry, to archive: OpaquePointer) -> Bool {
        let toEndOfFile: Int64 = -1
        guard let source = zip_source_file(archive, entry.pathOnDisk, 0, toEndOfFile) else {
            return false
        }
        let index = zip_file_add(archive, folder + entry.path, source, 0)
        guard index >= 0 else { return false }
        return zip_set_file_compression(archive, UInt64(index), ZIP_CM_DEFLATE, compressionLevel)
            == 0
    }
}
