import HealthCore
import JSONText

extension Device: JSONRepresentable {
    package var json: JSON {
        var members: [JSON.Member] = []
        for field in Self.fields {
            if let text = self[keyPath: field.path] {
                members.append(JSON.Member(field.key, .string(text)))
            }
        }
        return .object(members)
    }

    package init?(json: JSON) {
        guard json.isObject else { return nil }
        self.init()
        for field in Self.fields {
            self[keyPath: field.path] = json[field.key].string
        }
    }
}
