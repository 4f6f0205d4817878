import HealthCore
import MapKit
import Phrasing
import Screens
import SwiftUI
import Walk
import Wording

struct WalksScreen: View {
    /// Oldest first.
    let walks: [WorkoutEntry]

    var body: some View {
        List {
            if walks.contains(where: { $0.digest != nil }) {
                Section {
                    NavigationLink(say("All routes")) { AllRoutes(walks: walks) }
                } footer: {
                    Text(say("Maps come from Apple, which learns the areas that you look at."))
                }
            }
            Section {
                ForEach(walks.reversed(), id: \.id) { walk in
                    NavigationLink {
                        WalkDetail(walk: walk)
                    } label: {
                        FigureRow(
                            walk.activity.localTitle, Localized.moment(walk.sample.start),
                            figure: Localized.distance(walk.distance))
                    }
                }
                if walks.isEmpty { Text(say("No workouts yet.")) }
            }
        }
        .navigationTitle(say("Walks and routes"))
    }
}

private struct WalkDetail: View {
    let walk: WorkoutEntry

    var body: some View {
        List {
            if let digest = walk.digest {
                RouteMap(lines: digest.outline).frame(height: 280).accessibilityLabel(say("Route"))
            }
            FigureRow(say("Distance"), figure: Localized.distance(walk.distance, decimals: 2))
            FigureRow(say("Time"), figure: walk.time.stopwatch)
            FigureRow(
                say("Pace"), figure: Localized.pace(meters: walk.distance ?? 0, in: walk.time))
            FigureRow(say("Source"), figure: walk.sample.source.name)
        }
        .navigationTitle(Localized.date(of: walk.sample.start))
    }
}

/// The routes of each place apart, since a map of the world would show none.
private struct AllRoutes: View {
    /// MapKit draws each line by itself, and thousands would stall it.
    private static let mostRoutes = 300

    let walks: [WorkoutEntry]

    var body: some View {
        let atlas = RouteAtlas(walks)
        List {
            ForEach(atlas.places, id: \.southWest) { place in
                let routes = atlas.routes.filter {
                    $0.outline.joined().contains(where: place.contains)
                }
                Section(say(place.walks, one: "1 walk", many: "\(place.walks.grouped) walks")) {
                    RouteMap(lines: routes.prefix(Self.mostRoutes).flatMap(\.outline))
                        .frame(height: 360)
                        .accessibilityLabel(say("Map"))
                }
            }
        }
        .navigationTitle(say("All routes"))
    }
}

private struct RouteMap: View {
    let lines: [[Position]]

    var body: some View {
        Map {
            ForEach(lines.indices, id: \.self) { index in
                MapPolyline(coordinates: lines[index].map(\.coordinate))
                    .stroke(Color.orange, lineWidth: 3)
            }
        }
    }
}

extension RouteAtlas.Place {
    fileprivate func contains(_ position: Position) -> Bool {
        (southWest.latitude...northEast.latitude).contains(position.latitude)
            && (southWest.longitude...northEast.longitude).contains(position.longitude)
    }
}

extension Position {
    fileprivate var coordinate: CLLocationCoordinate2D {
        CLLocationCoordinate2D(latitude: latitude, longitude: longitude)
    }
}

struct WalksScreenPreview: PreviewProvider {
    static var previews: some View {
        NavigationStack { WalksScreen(walks: FakeWalk.walks) }
        WalkDetail(walk: FakeWalk.walks[0])
        AllRoutes(walks: FakeWalk.walks)
    }
}
