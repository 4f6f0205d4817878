import Wording

/// Rings that fill up to a full turn, outermost first.
struct Rings: View {
    struct Ring {
        let progress: Double
        let tint: String
    }

    /// In a square of 100.
    private static let center = 50
    private static let outerRadius = 44
    private static let spacing = 13
    /// Each circle is declared this long, so that its dash is a percentage.
    private static let fullTurn = 100

    let rings: [Ring]
    let label: String

    var body: Markup {
        Tag.svg.rings(["viewBox": "0 0 100 100", "role": "img", "aria-label": label]) {
            for (index, ring) in rings.enumerated() {
                circle(at: index, classes: "track " + ring.tint, dashes: nil)
                if ring.progress > 0 {
                    let length = min(1, ring.progress) * Double(Self.fullTurn)
                    circle(
                        at: index, classes: ring.tint, dashes: "\(length.fixed(1)) \(Self.fullTurn)"
                    )
                }
            }
        }
    }

    private func circle(at index: Int, classes: String, dashes: String?) -> Markup {
        Tag.circle([
            "cx": Self.center, "cy": Self.center, "r": Self.outerRadius - index * Self.spacing,
            "pathLength": Self.fullTurn, "class": classes, "stroke-dasharray": dashes,
        ])
    }
}

/// A bar that fills from 0 to 1.
struct Meter: View {
    let progress: Double
    let label: String

    var body: Markup {
        let value = progress.isFinite ? min(1, max(0, progress)) : 0
        Tag.progress(["value": value.fixed(3), "aria-label": label])
    }
}
