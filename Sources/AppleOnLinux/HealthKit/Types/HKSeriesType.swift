public let HKWorkoutRouteTypeIdentifier = "HKWorkoutRouteTypeIdentifier"
public let HKDataTypeIdentifierHeartbeatSeries = "HKDataTypeIdentifierHeartbeatSeries"

public final class HKSeriesType: HKSampleType, @unchecked Sendable {
    private let series: SeriesView

    private init(identifier: String, _ series: SeriesView) {
        self.series = series
        super.init(identifier: identifier)
    }

    public class func workoutRoute() -> HKSeriesType {
        HKSeriesType(identifier: HKWorkoutRouteTypeIdentifier, .route)
    }
    public class func heartbeat() -> HKSeriesType {
        HKSeriesType(identifier: HKDataTypeIdentifierHeartbeatSeries, .heartbeats)
    }

    override var view: SeriesView? { series }
}
