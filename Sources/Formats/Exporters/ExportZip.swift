import CZip
import HealthCore

package enum ExportZip {
    /// Packs an XML file as the phone's `export.zip` has it.
    package static func pack(xmlAt source: String, into path: String) throws {
        guard let archive = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, nil) else {
            throw HealthError(.storage, "Cannot write \(path).")
        }
        let entry =
            zip_source_file(archive, source, 0, -1).map {
                zip_file_add(archive, "apple_health_export/export.xml", $0, 0)
            } ?? -1
        // The best level takes several times as long, for a few percent.
        guard entry >= 0, zip_set_file_compression(archive, UInt64(entry), ZIP_CM_DEFLATE, 3) == 0,
            zip_close(archive) == 0
        else {
            defer { zip_discard(archive) }
            throw HealthError(
                .storage, "Cannot write \(path): \(String(cString: zip_strerror(archive))).")
        }
    }
}
