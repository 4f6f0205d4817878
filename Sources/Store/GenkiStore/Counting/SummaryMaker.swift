import HealthCore
import HealthJSON
import JSONText

/// Makes summaries of rows. A phone sends one for each minute, so it keeps what they share.
struct SummaryMaker {
    private enum Detail: Hashable {
        case shared(id: Int)
        case own(json: String)
    }

    private static let figuresLimit = 20_000

    private let snapshot: Snapshot
    private let seriesTable: SeriesTable
    /// Those of the latest row.
    private var seriesID = SampleRow.noID
    private var delivery = Delivery()
    private var conversion = UnitConversion.identity
    /// In that conversion.
    private var figures: [Detail: [String: Double]] = [:]

    init(_ snapshot: Snapshot, type: StoredType) throws {
        self.snapshot = snapshot
        seriesTable = try snapshot.lookups.series(of: type)
    }

    /// - Parameter ownDetail: The JSON of the row's detail, unless that is shared.
    mutating func summary(
        of reading: Reading, seriesID: Int, creationDelay: Double?, detailID: Int,
        ownDetail: String?, conversion: UnitConversion
    ) throws -> Summary {
        if seriesID != self.seriesID {
            self.seriesID = seriesID
            delivery = try seriesTable.withID(seriesID).series.delivery
        }
        if conversion != self.conversion {
            self.conversion = conversion
            figures = [:]
        }
        var summary = Summary(reading)
        summary.delivery = delivery
        if let creationDelay { summary.made = reading.end + creationDelay }
        if detailID != SampleRow.noID {
            summary.figures = try figures(in: ownDetail.map(Detail.own) ?? .shared(id: detailID))
        }
        return summary
    }

    private mutating func figures(in detail: Detail) throws -> [String: Double] {
        if let known = figures[detail] { return known }
        let json =
            switch detail {
            case .shared(let id): try snapshot.detailJSON(withID: id)
            case .own(let text): try JSON(parsing: text.utf8)
            }
        let converted = SampleDetail(json: json).figures.mapValues { conversion($0) }
        if figures.count == Self.figuresLimit { figures = [:] }
        figures[detail] = converted
        return converted
    }
}
