import HealthCore

/// A stage of sleep as charts show it.
struct ShownStage {
    let title: String
    let tint: String
    let time: (Night) -> Double

    static var all: [ShownStage] {
        [
            ShownStage(title: say("Deep"), tint: "deep", time: \.deep),
            ShownStage(title: say("Core"), tint: "core", time: \.core),
            ShownStage(title: say("REM"), tint: "rem", time: \.rem),
            ShownStage(title: say("Asleep"), tint: "sleep", time: \.unspecified),
            ShownStage(title: say("Awake"), tint: "awake", time: \.awake),
        ]
    }

    static var inBed: ShownStage { ShownStage(title: say("In bed"), tint: "sleep", time: \.inBed) }
}

/// A night's stages side by side.
struct StageBar: View {
    let night: Night

    var body: Markup {
        let stages = ShownStage.all.filter { $0.time(night) > 0 }
        if !stages.isEmpty {
            bar(of: stages)
            Tag.ul.legend {
                for stage in stages {
                    Tag.li(["class": stage.tint]) {
                        "\(stage.title) \(Localized.duration(stage.time(night)))"
                    }
                }
            }
        }
    }

    /// The picture is one unit wide for each second.
    private func bar(of stages: [ShownStage]) -> Markup {
        let times = stages.map { $0.time(night) }
        let width = Int(times.sum + 1, clampedTo: 1...Int.max)
        return Tag.svg.stages([
            "viewBox": "0 0 \(width) 1", "preserveAspectRatio": "none", "aria-hidden": "true",
        ]) {
            for (index, stage) in stages.enumerated() {
                Tag.rect([
                    "class": stage.tint, "x": times[..<index].sum, "width": times[index],
                    "height": 1,
                ])
            }
        }
    }
}
