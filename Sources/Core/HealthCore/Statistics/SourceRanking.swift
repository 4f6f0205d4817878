/// The order in which sources win where their samples overlap.
package struct SourceRanking: Sendable, Equatable {
    /// Best first.
    package let names: [String]
    package let kinds: [String: SourceKind]
    private let places: [String: Int32]

    /// - Parameters:
    ///   - preferred: Sources that the person put first. The rest follow by kind, then by name.
    ///   - apps: Those that come first among the apps.
    package init(kinds: [String: SourceKind], preferred: [String] = [], apps: [String] = []) {
        var unranked = kinds
        var names: [String] = []
        for name in preferred where unranked.removeValue(forKey: name) != nil {
            names.append(name)
        }
        for kind in SourceKind.allCases {
            for name in apps where unranked[name] == kind {
                unranked[name] = nil
                names.append(name)
            }
            let ofKind = unranked.keys.filter { unranked[$0] == kind }
            // By bytes, so that the order is the same in every language and release.
            names += ofKind.sorted { $0.utf8.lexicographicallyPrecedes($1.utf8) }
        }
        self.kinds = kinds
        self.names = names
        places = Dictionary(uniqueKeysWithValues: zip(names, 0...))
    }

    /// 0 for the best. A source that is not ranked comes last.
    package func place(of name: String) -> Int32 {
        places[name] ?? Int32(names.count)
    }
}
