import Foundation
import HealthCore
import JSONText

extension HealthRecord: JSONRepresentable {
    package var json: JSON {
        switch self {
        case .electrocardiogram(let recording): recording.json
        case .audiogram(let audiogram): audiogram.json
        case .stateOfMind(let state): state.json
        case .dose(let dose): dose.json
        case .clinical(let record): record.json
        }
    }

    /// Never fails. What is missing takes a value that the validation refuses, or an empty one.
    package init(json: JSON, of type: SampleType) {
        switch type {
        case .electrocardiogram: self = .electrocardiogram(Electrocardiogram(json: json))
        case .audiogram: self = .audiogram(Audiogram(json: json))
        case .stateOfMind: self = .stateOfMind(StateOfMind(json: json))
        case .medicationDose: self = .dose(MedicationDose(json: json))
        default: self = .clinical(ClinicalRecord(json: json, of: type))
        }
    }
}

extension Electrocardiogram: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "classification": classification, "symptoms": symptoms, "lead": lead,
            "sampleRate": sampleRate, "points": pointCount, "averageHeartRate": averageHeartRate,
        ])
    }

    fileprivate init(json: JSON) {
        self.init(
            classification: json["classification"].string,
            sampleRate: json["sampleRate"].number ?? 0)
        symptoms = json["symptoms"].string
        lead = json["lead"].string
        pointCount = json["points"].integer ?? 0
        averageHeartRate = json["averageHeartRate"].number
    }
}

extension Audiogram: JSONRepresentable {
    package var json: JSON {
        let points = points.map { point in
            JSON.compacted([
                "frequency": point.frequency, "left": point.thresholds[.left],
                "right": point.thresholds[.right],
            ])
        }
        return ["points": points]
    }

    fileprivate init(json: JSON) {
        let points = json["points"].elements.map { point in
            var thresholds: [Ear: Threshold] = [:]
            for ear in Ear.allCases {
                thresholds[ear] = Threshold(json: point[ear.rawValue])
            }
            return Point(frequency: point["frequency"].number ?? 0, thresholds: thresholds)
        }
        self.init(points: points)
    }
}

extension Audiogram.Threshold: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "level": level, "masked": isMasked, "lowerBound": lowerBound, "upperBound": upperBound,
        ])
    }

    fileprivate init?(json: JSON) {
        guard let level = json["level"].number else { return nil }
        self.init(level: level)
        isMasked = json["masked"].bool
        lowerBound = json["lowerBound"].number
        upperBound = json["upperBound"].number
    }
}

extension StateOfMind: JSONRepresentable {
    package var json: JSON {
        ["kind": kind.rawValue, "valence": valence, "labels": labels, "associations": associations]
    }

    fileprivate init(json: JSON) {
        self.init(
            kind: json["kind"].string.flatMap(Kind.init) ?? .momentaryEmotion,
            valence: json["valence"].number ?? .nan,
            labels: json["labels"].elements.compactMap(\.string),
            associations: json["associations"].elements.compactMap(\.string))
    }
}

extension MedicationDose: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "name": name, "nickname": nickname, "status": status.rawValue, "amount": amount,
            "unit": unit, "scheduled": scheduled,
        ])
    }

    fileprivate init(json: JSON) {
        self.init(
            name: json["name"].string ?? "",
            status: json["status"].string.flatMap(Status.init) ?? .notLogged)
        nickname = json["nickname"].string
        amount = json["amount"].number
        unit = json["unit"].string
        scheduled = json["scheduled"].calendarDate
    }
}

extension JSON {
    /// A moment that can be shown, which an offset may carry out of the years 1 to 9999.
    var calendarDate: Date? {
        guard let date, Date.calendarRange.contains(date) else { return nil }
        return date
    }
}
