import HealthCore
import HealthJSON
import JSONText

/// Samples as a table that can be imported again.
package enum SampleCSV {
    package static let header = """
        uuid,type,start,end,value,unit,category,source,source_version,device,metadata,created,\
        summary,detail\n
        """
    /// Those of a sample's JSON, for all columns but the last.
    private static let keys = [
        "uuid", "type", "start", "end", "value", "unit", "category", "source", "sourceVersion",
        "device", "metadata", "created", "summary",
    ]

    package static func line(_ sample: Sample, in calendar: HealthCalendar, unit: HealthUnit? = nil)
        throws -> LineTemplate
    {
        var json = try sample.json(in: calendar, unit: unit)
        if sample.metadata.isEmpty { json["metadata"] = .null }
        var detail = sample.exportedDetail ?? .null
        if let delivery = sample.detail.delivery.json {
            detail = detail.appending(["delivery": delivery])
        }

        var line = LineTemplate()
        for key in keys {
            let value = json[key]
            let field = value.isNull ? nil : LineTemplate.Field(key: key, of: sample.type.kind)
            line.append(CSV.cell(value), as: field)
            line.append(",")
        }
        line.append(CSV.cell(detail) + "\n")
        return line
    }
}
