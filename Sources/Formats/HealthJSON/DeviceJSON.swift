import Foundation
import HealthCore
import JSONText

extension Device: JSONRepresentable {
    package var json: JSON {
        .object(
            Self.fields.compactMap { key, path in
                self[keyPath: path].map { JSON.Member(key, .string($0)) }
            })
    }

    package init?(json: JSON) {
        guard json.isObject else { return nil }
        self.init()
        for (key, path) in Self.fields { self[keyPath: path] = json[key].string }
    }
}
