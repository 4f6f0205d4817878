import HealthCore
import JSONText

extension ClinicalRecord: JSONRepresentable {
    package var json: JSON {
        let facts = JSON.compacted([
            "kind": kind.rawValue, "name": name, "code": code, "date": dating.period,
            "undated": dating == .none ? true : nil, "until": until, "status": status,
            "enteredInError": isEnteredInError ? true : nil, "components": components,
            "note": note, "resource": resource, "fingerprint": fingerprint,
        ])
        return facts.appending(result.json)
    }

    init(json: JSON, of type: SampleType) {
        let kinds = Kind.allCases.filter { $0.type == type }
        let kind = kinds.first { $0.rawValue == json["kind"].string } ?? kinds.first
        self.init(
            kind: kind ?? .observation, name: json["name"].string ?? "",
            resource: Resource(json: json["resource"]))
        code = json["code"].string
        if json["undated"].bool == true {
            dating = .none
        } else if let period = json["date"].string {
            dating = .period(period)
        }
        until = json["until"].string
        status = json["status"].string
        isEnteredInError = json["enteredInError"].bool == true
        result = ClinicalResult(json: json)
        components = json["components"].elements.map(Component.init(json:))
        note = json["note"].string
        fingerprint = json["fingerprint"].number ?? 0
    }
}

extension ClinicalRecord.Dating {
    fileprivate var period: String? {
        guard case .period(let text) = self else { return nil }
        return text
    }
}

extension ClinicalRecord.Component: JSONRepresentable {
    package var json: JSON { JSON.compacted(["name": name, "code": code]).appending(result.json) }

    fileprivate init(json: JSON) {
        self.init(
            name: json["name"].string ?? "", code: json["code"].string,
            result: ClinicalResult(json: json))
    }
}

extension ClinicalRecord.Resource: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "type": type, "id": id, "patient": patient, "url": url, "fhirVersion": fhirVersion,
            "lastUpdated": lastUpdated, "version": version, "issued": issued,
        ])
    }

    fileprivate init(json: JSON) {
        self.init(type: json["type"].string ?? "")
        id = json["id"].string
        patient = json["patient"].string
        url = json["url"].string
        fhirVersion = json["fhirVersion"].string
        lastUpdated = json["lastUpdated"].calendarDate
        version = json["version"].number
        issued = json["issued"].calendarDate
    }
}

extension ClinicalResult: JSONRepresentable {
    package var json: JSON {
        JSON.compacted([
            "value": value, "comparator": comparator, "unit": unit, "unitCode": unitCode,
            "text": text, "low": low, "high": high, "range": rangeText,
            "interpretation": interpretation,
        ])
    }

    fileprivate init(json: JSON) {
        self.init()
        value = json["value"].number
        comparator = json["comparator"].string
        unit = json["unit"].string
        unitCode = json["unitCode"].string
        text = json["text"].string
        low = json["low"].number
        high = json["high"].number
        rangeText = json["range"].string
        interpretation = json["interpretation"].string
    }
}
