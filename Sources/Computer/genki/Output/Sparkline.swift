import HealthCore
import Insights

enum Sparkline {
    private static let levels = Array("▁▂▃▄▅▆▇█")

    /// A block for each value, and a space for each that is missing.
    static func blocks(_ values: [Double?], within range: ClosedRange<Double>) -> [Character] {
        let height = range.upperBound - range.lowerBound
        return values.map { value in
            guard let value else { return " " }
            let share = height > 0 ? (value - range.lowerBound) / height : 0
            let level = (share * Double(levels.count - 1)).rounded()
            return levels[Int(level, clampedTo: 0...levels.count - 1)]
        }
    }
}

extension DailySeries {
    /// Where there are more days than cells, a cell is the mean of several.
    func sparkline(on days: ClosedRange<Day>, cells: Int) -> String {
        let daysPerCell = (days.count + cells - 1) / cells
        let means = stride(from: days.lowerBound, through: days.upperBound, by: daysPerCell).map {
            self[$0...$0 + (daysPerCell - 1)].mean
        }
        let known = means.compactMap(\.self)
        guard let least = known.min(), let most = known.max() else { return "" }
        return String(Sparkline.blocks(means, within: least...most))
    }
}
