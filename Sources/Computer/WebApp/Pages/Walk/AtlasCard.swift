import HealthCore
import JSONText
import Walk
import Wording

/// The map of all routes. It opens on the first place, and a button leads to each of the others.
struct AtlasCard: View {
    private static let placesMarked = 300
    private static let placesOffered = 8
    private static let townsNamed = 60

    let atlas: RouteAtlas

    var body: Markup {
        Card(say("All routes"), "most walk") {
            if atlas.places.isEmpty {
                Note(say("Routes come from workouts on a Watch, or from GPX, TCX and FIT files."))
            } else {
                RouteMap(kind: .all, lines: "/walk/map", landmarks: landmarks)
                if atlas.places.count > 1 {
                    placeButtons
                }
                Note(
                    say(
                        """
                        Orange is your latest route. \
                        The stronger a line, the more often you take it.
                        """
                    ))
                if !atlas.towns.isEmpty {
                    Note(say("Names of towns: GeoNames, CC BY 4.0."))
                }
            }
        }
    }

    private var placeButtons: Markup {
        Tag.div.chips(["role": "group", "aria-label": say("Places")]) {
            for (index, place) in atlas.places.prefix(Self.placesOffered).enumerated() {
                Tag.button.chip(["data-place": index]) { title(of: place) }
            }
            Tag.button.chip(["data-place": "all"]) { say("Everywhere") }
        }
    }

    private func title(of place: RouteAtlas.Place) -> String {
        "\(place.town?.localName ?? say("Far from any town")) · \(place.walks.grouped)"
    }

    private var landmarks: JSON {
        let places = atlas.places.prefix(Self.placesMarked).map { place -> JSON in
            ["name": title(of: place), "corners": [place.southWest.pair, place.northEast.pair]]
        }
        let towns = atlas.towns.prefix(Self.townsNamed).map { town -> JSON in
            ["name": town.localName, "at": town.position.pair]
        }
        return ["places": places, "towns": towns]
    }
}

extension Position {
    fileprivate var pair: [Double] { [latitude, longitude] }
}
