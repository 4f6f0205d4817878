public let HKWorkoutRouteTypeIdentifier = "HKWorkoutRouteTypeIdentifier"
public let HKDataTypeIdentifierHeartbeatSeries = "HKDataTypeIdentifierHeartbeatSeries"

public final class HKSeriesType: HKSampleType, @unchecked Sendable {
    private let series: EmbeddedSeries

    private init(identifier: String, _ series: EmbeddedSeries) {
        self.series = series
        super.init(identifier: identifier)
    }

    public class func workoutRoute() -> HKSeriesType {
        HKSeriesType(identifier: HKWorkoutRouteTypeIdentifier, .route)
    }
    public class func heartbeat() -> HKSeriesType {
        HKSeriesType(identifier: HKDataTypeIdentifierHeartbeatSeries, .heartbeats)
    }

    override var embeddedSeries: EmbeddedSeries? { series }
}
