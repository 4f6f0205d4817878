import DemoData
import Fixtures
import Foundation
import HealthCore
import JSONText
import Reports
import Testing
import Walk

private let paris = Position(latitude: 48.85, longitude: 2.35)

struct GazetteerTests {
    private func line(
        _ name: String, _ position: Position, others: String = "", country: String = "XX"
    ) -> String {
        "1\t\(name)\t\(name)\t\(others)\t\(position.latitude)\t\(position.longitude)\tP\tPPL\t\(country)\t\n"
    }

    @Test func `the nearest town is the one that measuring to all of them finds`() {
        var generator = SeededGenerator(seed: 1)
        func anywhere() -> Position {
            let longitude = Double.random(in: 175...185, using: &generator)
            return Position(
                latitude: .random(in: 60...66, using: &generator),
                longitude: longitude > 180 ? longitude - 360 : longitude)
        }
        let towns = (0..<300).map { _ in anywhere() }
        let places = (0..<100).map { _ in anywhere() }
        let gazetteer = Gazetteer(geoNames: Array(towns.map { line("Town", $0) }.joined().utf8))
        let nearest = places.map { place in
            towns.min { place.distance(to: $0) < place.distance(to: $1) }
        }
        #expect(gazetteer.towns(near: places).map { $0?.position } == nearest)
    }

    @Test func `a place far from any town has none, and a bad line is passed over`() {
        let gazetteer = Gazetteer(geoNames: Array(("nonsense\n" + line("Kyoto", kyoto)).utf8))
        #expect(
            gazetteer.towns(near: [paris, nil, kyoto]).map { $0?.name } == [nil, nil, "Kyoto"])
    }

    @Test func `a town's Japanese name is its official one in Japan, and katakana elsewhere`() {
        let text =
            line("Kyoto", kyoto, others: "Kioto,京都,京都市,교토", country: "JP")
            + line("Paris", paris, others: "巴黎,パリ,Parigi", country: "FR")
        let towns = Gazetteer(geoNames: Array(text.utf8)).towns(near: [kyoto, paris])
        #expect(towns.map { $0?.japaneseName } == ["京都市", "パリ"])
    }
}

struct TownTests {
    @Test(arguments: [["横浜市", "横滨市"], ["鎌倉市", "镰仓市"], ["広島市", "廣島市"]])
    func `a Chinese or a former spelling is not the Japanese name`(names: [String]) {
        for order in [names, names.reversed()] {
            #expect(
                Town("", otherNames: order, country: "JP", position: kyoto).japaneseName == names[0]
            )
        }
    }

    @Test func `a Japanese city has no ending in English`() {
        #expect(Town("Nagoya-shi", country: "JP", position: kyoto).name == "Nagoya")
    }
}

struct RouteAtlasTests {
    private func walk(_ meters: Double, from origin: Position, in town: String = "") -> WorkoutEntry
    {
        WorkoutEntry(
            along: northward(Leg(meters, in: meters), from: origin),
            town: Town(town, position: origin))
    }

    @Test func `it opens on where most walks are, not on the latest trip`() {
        let home = [2000, 3000, 4000].map { walk($0, from: kyoto, in: "Kyoto") }
        let places = RouteAtlas(home + [walk(8000, from: paris, in: "Paris")]).places
        #expect(places.map { $0.town?.name } == ["Kyoto", "Paris"])
        #expect(places.map(\.walks) == [3, 1])
        #expect(places[0].southWest == kyoto)
        #expect(isNear(places[0].northEast.distance(to: kyoto), 4000, within: 1))
    }

    @Test func `scraps of one outing do not outweigh a place of long walks`() {
        let scraps = [200, 300, 400].map { walk($0, from: paris, in: "Paris") }
        #expect(
            RouteAtlas(scraps + [walk(9000, from: kyoto, in: "Kyoto")]).places.map(\.walks) == [
                1, 3,
            ])
    }

    @Test func `a route is drawn once, as its latest walk, and a ride is not drawn`() {
        let walks = [3000, 3050, 6000].map { walk($0, from: kyoto) }
        let ride = WorkoutEntry(.cycling, along: northward(Leg(20_000, in: 3000)))
        let routes = RouteAtlas(walks + [ride]).routes
        #expect(routes.map(\.workout) == [walks[2].id, walks[1].id])
        #expect(routes.map(\.times) == [1, 2])
    }

    @Test func `the compact form's steps add up to the route`() {
        let walk = walk(3000, from: kyoto)
        let line = RouteAtlas([walk]).compactJSON["lines"].elements[0].elements
        let moves = line[2].elements.compactMap(\.number)
        #expect(line[0].string == String(walk.id.text.suffix(8)))
        #expect(moves.prefix(2) == [350_000, 1_357_500])
        #expect(moves.dropFirst(2).reduce(0, +) == 270)
    }

    @Test func `routes that are all different still make a map of under a megabyte`() {
        let walks = (0..<1500).map { number in
            var digest = RouteDigest(
                distance: 40_000 + Double(number % 30) * 9000, movingTime: 30_000)
            // Five parts each, with long steps to the south and the west.
            digest.outline = (0..<5).map { part in
                (0..<20).map { point in
                    let way = Double(part * 20 + point) * 0.0123
                    return Position(
                        latitude: -10.1234 - Double(number) / 25 - way, longitude: -120.1234 - way)
                }
            }
            return WorkoutEntry(
                Sample(Workout(.hiking), from: at("08:00"), to: at("18:00")), digest: digest)
        }
        let atlas = RouteAtlas(walks)
        #expect(atlas.compactJSON["lines"].elements.count > 5000)
        #expect(atlas.compactJSON.text.utf8.count < 1_000_000)
        #expect(atlas.json.text.utf8.count < 1_000_000)
    }
}
