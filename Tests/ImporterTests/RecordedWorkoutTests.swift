import Exporters
import Fixtures
import Foundation
import GenkiImport
import Testing

/// What watches and sports apps leave out, repeat or get wrong in their files.
struct RecordedWorkoutTests {
    let store: HealthStore
    let walk = straightWalk(from: at("10:00"), seconds: 600)
    let eight = FITBuilder.time("08:00")

    init() throws { store = try .test() }

    private func gpx(segments: [[RoutePoint]]) -> String {
        segments.map { Fixtures.gpx($0) }.joined().replacing(
            "</trk></gpx><gpx><trk><type>walking</type>", with: "")
    }

    private func meters() async throws -> Double? {
        try await store.workouts().first?.distance?.value(in: .meter).rounded()
    }

    // MARK: - Routes

    @Test(arguments: ["twice", "overlapping", "backwards", "shuffled"])
    func `a route is in order of time, without repeats`(how: String) async throws {
        let segments: [[RoutePoint]] =
            switch how {
            case "twice": [walk, walk]
            case "overlapping": [Array(walk[20...]), Array(walk[..<40])]
            case "backwards": [walk.reversed()]
            default: [Array(walk[30...] + walk[..<30] + walk[..<5])]
            }
        try await store.importing(gpx(segments: segments))
        let workout = try #require(await store.samples(of: .workout).first)
        #expect(try await store.route(of: workout.id).map(\.date) == walk.map(\.date))
        #expect(try await meters() == 750)
    }

    @Test(arguments: ["1970-01-01 00:00", "2024-05-03 10:00"], [0, 30, 60])
    func `a stray date is left out`(date: String, place: Int) async throws {
        var points = walk
        points.insert(RoutePoint(date: at(date), latitude: 35, longitude: 139), at: place)
        let report = try await store.importing(Fixtures.gpx(points))
        let workout = try await store.samples(of: .workout).first
        #expect([workout?.start, workout?.end] == [at("10:00"), at("10:10")])
        #expect(report.warns("61 of its 62 points"))
    }

    @Test func `a tour of two days is whole`() async throws {
        let nextDay = straightWalk(from: at("2024-05-02 10:00"), seconds: 600)
        try await store.importing(gpx(segments: [walk, nextDay]))
        #expect(try await meters() == 1500)
    }

    @Test func `every line of GeoJSON has two positions`() async throws {
        let workout = Sample(Workout(.walking), from: at("10:00"), to: at("10:10"))
        var route = Array(walk[..<3])
        route[1].startsSegment = true
        let line = route.geoJSON(of: workout, in: tokyo)["geometry"]
        #expect(line["type"].string == "LineString" && line["coordinates"].elements.count == 2)
        #expect(
            [walk[0]].geoJSON(of: workout, in: tokyo)["geometry"]["type"].string == "MultiPoint")
    }

    @Test func `gentle hills are climbed from foot to top`() {
        var hills = straightWalk(from: at("10:00"), seconds: 1400)
        var flat = hills
        for index in hills.indices {
            hills[index].altitude = 0.6 * Double(10 - abs(index % 20 - 10))
            flat[index].altitude = Double(index % 3)
        }
        #expect(isNear(RouteAnalysis(hills).whole.climb, 42))
        #expect(RouteAnalysis(flat).whole.climb == 0)
    }

    // MARK: - GPX and TCX

    @Test func `a link's type is not the activity`() async throws {
        let text = Fixtures.gpx(walk).replacing(
            "<type>walking</type>", with: #"<link href="x"><type>text/html</type></link>"#)
        let report = try await store.importing(text)
        #expect(try await store.workouts().map(\.activity) == [.walking])
        #expect(report.warns("from its speed"))
    }

    @Test func `an unknown activity is named`() async throws {
        #expect(try await store.importing(Fixtures.gpx(walk, type: "zorbing")).warns("“zorbing”"))
    }

    private func tcx(lapTotals: String = "", laps: [[Int]]) -> String {
        var minute = 0
        let texts = laps.map { distances in
            let points = distances.map { meters in
                minute += 1
                return """
                    <Trackpoint><Time>2024-05-01T01:\(minute.padded(to: 2)):00Z</Time>\
                    <DistanceMeters>\(meters)</DistanceMeters></Trackpoint>
                    """
            }
            return "<Lap>\(lapTotals)<Track>\(points.joined())</Track></Lap>"
        }
        return """
            <TrainingCenterDatabase><Activity Sport="Biking">\(texts.joined())</Activity>\
            </TrainingCenterDatabase>
            """
    }

    @Test(
        arguments: [
            "", "<TotalTimeSeconds>0</TotalTimeSeconds><DistanceMeters>0</DistanceMeters>",
        ],
        [[[0, 2000], [3000, 5000]], [[0, 2000], [0, 3000]]])
    func `without lap totals, the points tell`(lapTotals: String, laps: [[Int]]) async throws {
        try await store.importing(tcx(lapTotals: lapTotals, laps: laps))
        #expect(try await meters() == 5000)
        #expect(try await store.samples(of: .workout).first?.duration == 180)
    }

    // MARK: - FIT

    @Test(
        arguments: [
            (10, 20, .traditionalStrengthTraining), (10, 43, .yoga), (4, 15, .elliptical),
            (4, 14, .rowing), (4, 1, .running), (11, 1, .walking), (64, 84, .pickleball),
            (83, 0, .dance), (2, 8, .cycling),
        ] as [(Int, Int, WorkoutActivity)])
    func `sport and sub-sport name the activity`(
        sport: Int, subSport: Int, activity: WorkoutActivity
    )
        async throws
    {
        var fit = FITBuilder()
        fit.session(from: eight, sport: sport, subSport: subSport, [9: 300_000])
        try await store.importing(bytes: fit.bytes)
        #expect(try await store.workouts().map(\.activity) == [activity])
        #expect(try await store.sum(.distanceWalkingRunning) == (activity.isOnFoot ? 3 : nil))
    }

    @Test func `a day's pulse is read, though its times are cut short and wrap around`()
        async throws
    {
        let wrap = 0x1_0000
        var fit = FITBuilder()
        fit.message(0, [0: 32])
        fit.message(55, [26: 1, 27: 50])
        fit.message(55, [253: eight])
        for (seconds, rate) in [(60, 61), (40_000, 0), (80_000, 72)] {
            fit.message(55, [26: (eight + seconds) % wrap, 27: rate])
        }
        try await store.importing(bytes: fit.bytes)
        let pulses = try await store.samples(of: .heartRate)
        #expect(pulses.map(\.start) == [at("08:01"), at("08:00") + 80_000])
        #expect(pulses.map(\.storedValue) == [61, 72] && pulses[0].source.name == "Garmin")
    }

    @Test func `a session's own heart rate is kept`() async throws {
        var fit = FITBuilder()
        fit.message(20, [253: eight, 3: 90])
        fit.session(from: eight, sport: 5, [16: 140, 17: 170])
        try await store.importing(bytes: fit.bytes)
        let pulse = try await store.workouts().first?.statistics.first
        #expect([pulse?.minimum, pulse?.average, pulse?.maximum] == [90, 140, 170])
    }

    @Test func `a workout in system time is skipped, and points in it are left out`() async throws {
        var undated = FITBuilder()
        undated.session(from: 5000, sport: 2)
        let report = try await store.importing(bytes: undated.bytes)
        #expect(report.skipped == 1 && report.warns("did not know the date"))

        var late = FITBuilder()
        late.points(from: 5000, count: 20)
        late.points(from: eight, count: 10)
        late.session(from: 5000, sport: 11)
        try await store.importing(bytes: late.bytes)
        #expect(try await store.samples(of: .workout).map(\.start) == [at("08:00")])
        #expect(try await store.workouts().map(\.routePointCount) == [10])
    }

    @Test func `the sessions of a multisport file are never duplicates`() async throws {
        var fit = FITBuilder()
        fit.session(from: eight, minutes: 90, sport: 1, [9: 100])
        fit.session(from: eight + 600, minutes: 20, sport: 1, [9: 200])
        fit.session(from: eight + 3000, minutes: 2, sport: 3)
        #expect(try await store.importing(bytes: fit.bytes).workouts == 3)
        #expect(isNear(try await store.sum(.distanceWalkingRunning, unit: "m"), 3))
    }

    // MARK: - Files that break off

    @Test(arguments: ["FIT", "GPX", "TCX"])
    func `a cut file is kept only on request`(format: String) async throws {
        var fit = FITBuilder()
        fit.message(12, [0: 17])
        fit.points(from: eight, count: 20)
        let whole = [
            "FIT": fit.bytes, "GPX": Array(Fixtures.gpx(walk).utf8),
            "TCX": Array(tcx(laps: [[0, 500, 1000, 1500]]).utf8),
        ]
        let cut = Array(try #require(whole[format]).dropLast(format == "TCX" ? 90 : 30))
        let error = await #expect(throws: HealthError.self) {
            try await store.importing(bytes: cut)
        }
        #expect(error?.remedy == .keepPartial)

        let report = try await store.importing(bytes: cut) { $0.keepsPartial = true }
        #expect(report.workouts == 1 && report.warns("kept what could be read"))
        let workout = try #require(await store.workouts().first)
        #expect(workout.routePointCount == ["FIT": 19, "GPX": 60, "TCX": 0][format])
        #expect(workout.activity == ["FIT": .hiking, "GPX": .walking, "TCX": .cycling][format])
    }

    // MARK: - Strava

    @Test(arguments: [
        """
        Activity ID,Activity Date,Activity Name,Activity Type,Description,Elapsed Time,Distance,Filename
        1,"May 1, 2024, 1:00:00 AM",Hill,Hike,,600,0.75,activities/1.gpx
        2,"May 1, 2024, 9:00:00 AM",Track,Run,,1800,5.00,
        """,
        """
        Aktivitäts-ID,Datum,Name,Art,Text,Verstrichene Zeit,Distanz,a,b,c,d,e,Dateiname,f,g,\
        Verstrichene Zeit,Bewegungszeit,Distanz
        1,"01.05.2024, 01:00:00",Hill,Wanderung,,600,"0,75",,,,,,activities/1.gpx,,,600,600,750.0
        2,"01.05.2024, 09:00:00",Track,Lauf,,1800,"5,00",,,,,,,,,1800,1700,5000.0
        """,
    ])
    func `Strava's list names the files' workouts, and has those typed in`(list: String)
        async throws
    {
        let folder = try Folder()
        defer { withExtendedLifetime(folder) {} }
        let files = ["activities.csv": list, "1.gpx": Fixtures.gpx(walk, type: "")]
        for (name, text) in files {
            try Data(text.utf8).write(to: folder.url.appending(path: name))
        }
        let report = try await store.importFile(at: folder.url)
        #expect(try await store.workouts().map(\.activity) == [.hiking, .running])
        #expect(try await store.samples(of: .workout).last?.start == at("18:00"))
        #expect(isNear(try await store.sum(.distanceWalkingRunning), 5.75, within: 1e-3))
        #expect(report.warnings == [])

        #expect(try await store.importing(list).workouts == 0)
        #expect(isNear(try await store.sum(.distanceWalkingRunning), 5.75, within: 1e-3))
    }
}
