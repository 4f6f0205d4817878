import JSONText

/// A map, which `maps.js` draws once it has fetched the lines.
struct RouteMap: View {
    /// The kinds of address that `maps.js` knows.
    enum Kind: String {
        case one, all
    }

    let kind: Kind
    let lines: Link
    /// What the map of all routes marks.
    var landmarks: JSON?

    var body: Markup {
        Tag.div.mapped {
            // The gallery's made-up workouts are in no store.
            if environment.isLive {
                map
            }
            if environment.tiles == nil {
                ActionButton(title: say("Show streets"), action: "/settings/streets")
            }
        }
    }

    private var map: Markup {
        Tag.div.map.link("data-routes", to: lines)([
            "data-kind": kind.rawValue, "data-landmarks": landmarks?.text,
            "data-tiles": environment.tiles?.address, "data-unit": environment.unit.symbol,
            "role": "region", "aria-label": say("Map"), "data-loading": say("Loading…"),
            "data-zoom-in": say("Zoom in"), "data-zoom-out": say("Zoom out"),
        ])
    }
}
