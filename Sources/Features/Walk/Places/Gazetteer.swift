import HealthCore

/// Finds the nearest town in GeoNames' list of them, which has a line of tab-separated cells for
/// each.
package struct Gazetteer: Sendable {
    private struct Entry {
        let position: Position
        let line: ArraySlice<UInt8>
    }

    private enum Column: Int {
        case name = 1
        case plainName, otherNames, latitude, longitude
        case country = 8
    }

    /// In metres. A town that is further off says nothing of where a walk was.
    private static let reach = 100 * Meters.perKilometer

    /// From south to north.
    private let entries: [Entry]

    package init(geoNames text: [UInt8]) {
        let entries = text.split(separator: UInt8(ascii: "\n")).compactMap { line -> Entry? in
            let cells = Cells(line)
            guard let latitude = Double(cells[.latitude]), let longitude = Double(cells[.longitude])
            else { return nil }
            return Entry(position: Position(latitude: latitude, longitude: longitude), line: line)
        }
        self.entries = entries.sorted { $0.position.latitude < $1.position.latitude }
    }

    /// The town nearest to each position; nil where none is within reach.
    package func towns(near positions: [Position?]) -> [Town?] {
        var known: [Int: Town] = [:]
        return positions.map { position in
            guard let index = position.flatMap(indexOfNearest) else { return nil }
            known[index] = known[index] ?? Self.town(entries[index])
            return known[index]
        }
    }

    /// Looks north and then south, each only for as long as a town could still be nearer.
    private func indexOfNearest(to position: Position) -> Int? {
        var nearest: Int?
        var shortest = Self.reach
        func search(_ indices: some Sequence<Int>) {
            for index in indices {
                let town = entries[index].position
                guard position.distanceNorth(to: town) < shortest else { return }
                let distance = position.distance(to: town)
                guard distance < shortest else { continue }
                nearest = index
                shortest = distance
            }
        }
        let firstNorth = entries.partitioningIndex { $0.position.latitude >= position.latitude }
        search(firstNorth..<entries.count)
        search((0..<firstNorth).reversed())
        return nearest
    }

    private static func town(_ entry: Entry) -> Town {
        let cells = Cells(entry.line)
        return Town(
            cells[.name], plainName: cells[.plainName],
            otherNames: cells[.otherNames].split(separator: ",").map(String.init),
            country: cells[.country], position: entry.position)
    }

    private struct Cells {
        private let cells: [ArraySlice<UInt8>]

        init(_ line: ArraySlice<UInt8>) {
            cells = line.split(
                separator: UInt8(ascii: "\t"), maxSplits: Column.country.rawValue + 1,
                omittingEmptySubsequences: false)
        }

        subscript(column: Column) -> String {
            guard column.rawValue < cells.count else { return "" }
            return String(decoding: cells[column.rawValue], as: UTF8.self)
        }
    }
}
