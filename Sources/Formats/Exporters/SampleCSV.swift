import HealthCore
import HealthJSON
import JSONText

/// Samples as a table that can be imported again.
package enum SampleCSV {
    package static let header = """
        uuid,type,start,end,value,unit,category,source,source_version,device,metadata,created,\
        summary,detail\n
        """

    package static func line(_ sample: Sample, in calendar: HealthCalendar, unit: HealthUnit? = nil)
        throws -> String
    {
        let json = try sample.json(in: calendar, unit: unit)
        let metadata = sample.metadata.isEmpty ? .null : json["metadata"]
        var detail = sample.exportedDetail ?? .null
        if let delivery = sample.detail.delivery.json {
            detail = detail.appending(["delivery": delivery])
        }
        return CSV.line([
            json["uuid"], json["type"], json["start"], json["end"], json["value"], json["unit"],
            json["category"], json["source"], json["sourceVersion"], json["device"], metadata,
            json["created"], json["summary"], detail,
        ])
    }
}
