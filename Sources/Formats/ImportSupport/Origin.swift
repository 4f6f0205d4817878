import HealthCore

extension Series {
    /// How samples reached the store.
    ///
    /// The numbers are in stores and in changes files, so they never change. A new origin takes the
    /// next free one, and its place in ``precedence``.
    package enum Origin: Int, Sendable, CaseIterable {
        /// Through the library, the HTTP API or by hand.
        case saved = 0
        case table = 1
        case gpx = 2
        case tcx = 3
        case fit = 4
        /// A phone app's payload.
        case phone = 5
        /// Apple Health's export.
        case export = 6
        /// A row of Strava's list of activities that has no file.
        case activityList = 7
        /// Another maker's download.
        case maker = 8

        /// Where two files have the same sample or workout, the higher one is believed.
        package var precedence: Int {
            switch self {
            case .export: 60
            case .phone: 50
            case .fit: 40
            case .maker: 35
            case .tcx: 30
            case .gpx: 20
            case .activityList: 15
            case .table: 10
            case .saved: 0
            }
        }

        package var isActivityFile: Bool {
            self == .gpx || self == .tcx || self == .fit || self == .activityList
        }
    }
}
