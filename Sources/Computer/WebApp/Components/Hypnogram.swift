import Foundation
import HealthCore
import Wording

/// The stages of sleep over a span of time. The deeper the sleep, the lower it lies.
struct Hypnogram: View {
    private static let levels = 4

    let stretches: [SleepStretch]
    let span: Range<Date>

    var body: Markup {
        TimelineTrack(span: span, height: Self.levels, label: say("Sleep")) { track in
            for stretch in stretches {
                let rows = Self.rows(of: stretch.stage)
                track.box(
                    stretch.span, from: rows.lowerBound, to: rows.upperBound,
                    classes: Self.tint(of: stretch.stage), title: Self.title(of: stretch))
            }
        }
    }

    private static func title(of stretch: SleepStretch) -> String {
        let stage = SampleType.sleepAnalysis.categoryValue(stretch.stage.rawValue).name.spelledOut
        return "\(Localized.clock(stretch.span.lowerBound)): \(say(name: stage))"
    }

    /// From the top.
    private static func rows(of stage: Night.Stage) -> Range<Int> {
        switch stage {
        case .awake: 0..<1
        case .asleepREM: 1..<2
        case .asleepCore: 2..<3
        case .asleepDeep: 3..<4
        case .asleepUnspecified: 1..<4
        case .inBed: 0..<4
        }
    }

    private static func tint(of stage: Night.Stage) -> String {
        switch stage {
        case .awake: "awake"
        case .asleepREM: "rem"
        case .asleepCore: "core"
        case .asleepDeep: "deep"
        case .asleepUnspecified: "sleep"
        case .inBed: "sleep pale"
        }
    }
}
