import Foundation
import GenkiImport
import JSONText

/// An ECG of 1 May 2024, as an English phone writes it.
package func ecgFile(at time: String = "10:00:00", voltages: [String] = ["27.648", "-199.83", "0"])
    -> String
{
    """
    Name,Test Person
    Date of Birth,"Jan 1, 1990"
    Recorded Date,2024-05-01 \(time) +0900
    Classification,Sinus Rhythm
    Symptoms,
    Software Version,1.90
    Device,"Watch6,7"
    Sample Rate,511.562 hertz


    Lead,Lead I
    Unit,µV

    \(voltages.joined(separator: "\n"))

    """
}

/// An R4 Observation.
/// - Parameter more: Members that are added, or that take the place of its own.
package func labResult(
    id: String = "1", name: String = "Glucose", value: Double = 90, unit: String = "mg/dL",
    on date: String = "2024-05-01T09:30:00+09:00", _ more: JSON = [:]
) -> JSON {
    var json: JSON = [
        "resourceType": "Observation", "id": id, "status": "final",
        "category": [concept(code: "laboratory")], "code": ["text": name] as JSON,
        "subject": ["reference": "Patient/1"] as JSON, "effectiveDateTime": date,
        "valueQuantity": ["value": value, "unit": unit] as JSON,
    ]
    for member in more.members { json[member.key] = member.value }
    return json
}

package func concept(code: String, system: String? = nil, display: String? = nil) -> JSON {
    ["coding": [JSON.compacted(["system": system, "code": code, "display": display])]]
}

package func autoExport(ecg: [JSON] = [], stateOfMind: [JSON] = [], medications: [JSON] = [])
    -> String
{
    let data: JSON = ["ecg": ecg, "stateOfMind": stateOfMind, "medications": medications]
    return (["data": data] as JSON).text
}

package func moodEntry(_ valence: Double = -0.4, at start: String = "2024-05-01T01:00:00Z") -> JSON
{
    [
        "id": "A", "start": start, "end": start, "kind": "momentary_emotion", "valence": valence,
        "labels": ["worried"], "associations": ["current_events"],
    ]
}

package func doseEntry(
    _ status: String, of name: String = "Vitamin D ", at time: String = "08:00",
    on day: Day = mayDay
) -> JSON {
    [
        "displayText": name, "start": "\(day) \(time):00 +0900",
        "scheduledDate": "\(day) 08:00:00 +0900", "status": status, "dosage": 1,
    ]
}

extension HealthStore {
    /// Every health record that the reader sees, with its attachment.
    package func records() async throws -> [Sample] {
        try await read { snapshot in
            try SampleType.records.flatMap { try snapshot.samples(of: $0) }
                .map(snapshot.withAttachment)
        }
    }
}
