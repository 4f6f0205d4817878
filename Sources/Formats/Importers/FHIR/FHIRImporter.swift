import HealthCore
import ImportSupport
import JSONText

/// Reads providers' records in FHIR DSTU2 or R4: a resource, a bundle, a list or lines.
struct FHIRImporter: Importer {
    let name = "Clinical records (FHIR)"

    /// A resource's keys come in any order, and other formats have some of them. So this looks
    /// through the file's beginning before the other JSON importers do.
    func recognizes(_ file: InputFile) throws -> Bool {
        struct Found: Error {}
        var reader = JSONReader(try file.textHead())
        var hasEntries = false
        func searchObject(_ reader: inout JSONReader) throws {
            try reader.members { reader, key in
                if key == "resourceType" || key == "valueQuantity" { throw Found() }
                if key == "entry" { hasEntries = true }
                try reader.skipValue()
            }
        }
        do {
            if try reader.isAtArray() {
                try reader.elements(searchObject)
            } else if try reader.isAtObject() {
                try searchObject(&reader)
            }
        } catch is Found {
            return true
        } catch is JSONSyntaxError {
            // A bundle's type may come after all its entries, and so past the beginning.
            return hasEntries
        }
        return false
    }

    func read(_ file: InputFile, into job: ImportJob) throws {
        let origin = FHIRReader.Origin(kind: .table, received: job.options.now)
        try FHIRReader(for: file, origin: origin, job: job).readAll()
    }
}
