import Foundation
import HealthCore

extension Device {
    /// Reads `<<HKDevice: 0x…>, name:iPhone, model:iPhone, hardware:iPhone14,2>`, with or without its first part.
    init?(exported text: String) {
        guard !text.isEmpty else { return nil }
        self.init()
        let fields = Self.fields
        var path: WritableKeyPath<Device, String?>?
        for part in (text.hasSuffix(">") ? String(text.dropLast()) : text).components(
            separatedBy: ", ")
        {
            if let field = fields.first(where: { part.hasPrefix($0.key + ":") }) {
                (self[keyPath: field.path], path) = (
                    String(part.dropFirst(field.key.count + 1)), field.path
                )
            } else if part.hasPrefix("creation date:") {
                path = nil
            } else if let path {
                self[keyPath: path]? += ", " + part
            }
        }
        guard self == Device() else { return }
        if text.hasPrefix("<<HKDevice") { return nil }
        name = text
    }
}

extension Sample {
    /// A sample with the dates, source, device and metadata of an export's element. Nil where its dates are bad.
    init?(exported element: XMLTree, type: SampleType, content: Content) {
        guard let start = element.date("startDate"), let end = element.date("endDate"),
            Self.fault(start: start.seconds, end: end.seconds, value: 0) == nil
        else { return nil }
        self.init(
            type: type, content: content, start: start, end: end,
            source: Source(
                element["sourceName"] ?? element["source"] ?? "Unknown",
                version: element["sourceVersion"]),
            device: element["device"].flatMap { Device(exported: $0) }, metadata: element.metadata,
            created: element.date("creationDate"))
    }
}

extension XMLTree {
    var metadata: Metadata {
        Metadata(all("MetadataEntry").map { ($0["key"] ?? "", .text($0["value"] ?? "")) }) { $1 }
    }
}
