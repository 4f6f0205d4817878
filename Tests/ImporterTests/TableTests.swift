import Fixtures
import Foundation
import GenkiImport
import Testing

/// The tables that other apps and scripts write.
struct TableTests {
    let store: HealthStore

    init() throws { store = try .test() }

    private static let span = "2024-05-01 03:00:00 +0000,2024-05-01 03:10:00 +0000"

    // MARK: - A sample in each row

    @Test(arguments: [
        """
        sourceName,type,unit,startDate,endDate,value
        My Watch,StepCount,count,\(span),1000
        My iPhone,StepCount,count,\(span),950
        """,
        """
        sep=,
        type,sourceName,device,startDate,endDate,unit,value
        HKQuantityTypeIdentifierStepCount,B,"<<HKDevice: 0x1>, model:Watch>",\(span),count,1000
        HKQuantityTypeIdentifierStepCount,A,"<<HKDevice: 0x1>, model:iPhone>",\(span),count,950
        """,
        """
        type,sourceName,value,unit,startDate,endDate,HKWasUserEntered
        StepCount,My Watch,600,count,\(span),
        StepCount,Health,1000,count,\(span),1
        ,,,,,,1
        """,
    ])
    func `a converter's sources are kept`(table: String) async throws {
        let report = try await store.importing(table)
        #expect(try await store.sum() == 1000)
        #expect(report.skipped == 0 && report.timeZone == tokyo.timeZone)
    }

    @Test func `rows that overlap and name no source are warned of`() async throws {
        let row = "steps,\(Self.span),5\n"
        #expect(try await store.importing("type,start,end,value\n" + row + row).warns("sourceName"))
    }

    @Test(arguments: [
        ["5/1/2024 4:00 PM", "5/13/2024"], ["01/05/2024 16:00", "13/05/2024"],
        ["01.05.2024 16:00", "02.05.2024"], ["1-May-24 16:00", "2-May-24"],
        ["1 mai 2024 16:00", "2 déc. 2024"], ["2024年5月1日 16:00", "2024年5月2日"],
    ])
    func `dates are read as a spreadsheet saves them`(dates: [String]) async throws {
        let rows = dates.map { "weight;\($0);62,5;kg\r\n" }.joined()
        let report = try await store.importing("My weights\r\n\r\nType;Start;Value;Unit\r\n" + rows)
        #expect(report.added == 2)
        #expect(try await store.samples(of: .bodyMass).first?.start == at("16:00"))
    }

    @Test(arguments: [["5/1/2024", "6/1/2024"], ["5/13/2024", "13/5/2024"]])
    func `dates that could be in either order are refused`(dates: [String]) async throws {
        let rows = dates.map { "steps,\($0),5\n" }.joined()
        let error = await #expect(throws: HealthError.self) {
            try await store.importing("type,start,value\n" + rows)
        }
        #expect(error?.description.contains("whether the day or the month comes first") == true)
    }

    @Test func `an empty store takes the zone of Genki's own table`() async throws {
        let winter = "a,steps,2024-01-10T23:30:00-05:00,5\n"
        let summer = "b,steps,2024-05-01T00:30:00-04:00,7\n"
        try await store.importing("uuid,type,start,value\n" + winter + summer)
        #expect(try await store.sum(on: Day(year: 2024, month: 1, day: 10)) == 5)
        #expect(try await store.calendar().start(of: mayDay) == newYork.start(of: mayDay))
        #expect(
            try await store.calendar().start(of: mayDay - 100) == newYork.start(of: mayDay - 100))
    }

    @Test func `an empty store takes the zone of Genki's own JSON Lines`() async throws {
        let line =
            #"{"uuid": "a", "type": "steps", "start": "2024-05-01T23:30:00-04:00", "value": 5}"#
        try await store.importing(line)
        #expect(try await store.sum() == 5)
    }

    // MARK: - A period in each row

    @Test(arguments: [
        "Date/Time,Step Count (count)\n2024-05-01 00:00:00,8000\n2024-05-02 00:00:00,1",
        "Date,Step Count (count) \n5/1/2024 0:00,8000 \n5/14/2024 0:00,1 ",
        "Fecha/Hora;Conteo de Pasos (pasos)\n01.05.2024 00:00;8000,0\n;\n02.05.2024 00:00;1",
        """
        Start,Finish,Steps (count),Weight (lb)
        01-May-2024 08:00,01-May-2024 09:00,3000,0.0
        01-May-2024 09:00,01-May-2024 10:00,5000,0.0
        """,
    ])
    func `days and hours are summaries`(table: String) async throws {
        let report = try await store.importing(table)
        try await store.save(steps(2500, "08:00", "09:00"))
        #expect(try await store.sum() == 8000)
        #expect(report.added == 2 && report.warnings == [])
    }

    @Test func `a metric's parts are put together`() async throws {
        let report = try await store.importing(
            """
            Date,Heart Rate [Min] (count/min),Heart Rate [Max] (count/min),\
            Heart Rate [Avg] (count/min),Blood Pressure [Systolic] (mmHg),\
            Blood Pressure [Diastolic] (mmHg),Sleep Analysis [Asleep] (hr),\
            Sleep Analysis [Core] (hr),Sleep Analysis [Deep] (hr),VO2 Max (ml/(kg·min)),\
            Blood Oxygen Saturation (%),Aura (glow)
            2024-05-01 00:00:00,50,150,70,120,80,0,5,1.5,41,97,3
            2024-05-02 00:00:00,,,,,,0,0,0,,,
            """)
        let pulse = try await store.statistics(of: .heartRate).first
        #expect([pulse?.minimum, pulse?.average, pulse?.maximum] == [50, 70, 150])
        #expect(try await store.samples(of: .bloodPressure).first?.members.count == 2)
        #expect(try await store.nights(on: mayDay...mayDay + 1).map(\.asleep) == [23_400])
        #expect(isNear(try await store.statistics(of: .vo2Max).first?.average, 41))
        #expect(isNear(try await store.statistics(of: .oxygenSaturation).first?.average, 0.97))
        #expect(report.notImported == ["Aura (glow)": 1])
    }

    @Test func `a bad cell loses no other, and is named`() async throws {
        let report = try await store.importing(
            "Date,Step Count (count),Flights Climbed (count)\n2024-05-01,many,3\n2024-05-02,1,1")
        #expect(report.added == 3)
        #expect(report.warns("line 2: skipped an entry of the column Step Count"))
    }

    @Test func `rows of weeks are refused`() async throws {
        let rows = ["06", "13", "20"].map { "2024-05-\($0),50000\n" }.joined()
        await #expect(throws: HealthError.self) {
            try await store.importing("Date,Step Count (count)\n" + rows)
        }
    }

    @Test func `a weight once a week is no total of a week`() async throws {
        let rows = ["06", "13", "20"].map { "2024-05-\($0),62\n" }.joined()
        #expect(try await store.importing("Date,Weight (kg)\n" + rows).added == 3)
    }

    @Test(arguments: [
        "Date,Step Count (count)\n§ 00:00,1\n§ 01:00,2\n§ 01:00,3\n§ 02:00,4",
        "Start,Finish,Steps (count)\n§ 00:00,§ 01:00,1\n§ 01:00,§ 01:00,2\n§ 01:00,§ 02:00,7",
    ])
    func `the hour that comes twice counts twice`(table: String) async throws {
        try await store.setCalendar(newYork)
        try await store.importing(table.replacing("§", with: "2024-11-03"))
        #expect(try await store.sum(on: Day(year: 2024, month: 11, day: 3)) == 10)
    }

    @Test(arguments: [
        "Step Count (count),Date,Active Energy (kcal)\n\"8,123\",2024-05-01,500.25",
        "Date;Step Count (count);Active Energy (kcal)\n2024-05-01;8.123;1.200,5",
    ])
    func `other numbers tell what a thousands mark is`(table: String) async throws {
        try await store.importing(table)
        #expect(try await store.sum() == 8123)
    }

    @Test func `a converted table that lost its seconds is warned of`() async throws {
        let table = "type,sourceName,startDate,value\nStepCount,Watch,5/13/2024 12:00,5"
        #expect(try await store.importing(table).warns("count twice"))
    }

    @Test(arguments: [("09:00", 540.0), ("09:00:00", 600.0)])
    func `a workout's duration fits its span`(cell: String, seconds: Double) async throws {
        try await store.importing(
            "Workout Type,Start,End,Duration\nRun,2024-05-01 12:00,2024-05-01 12:10,\(cell)")
        #expect(try await store.samples(of: .workout).first?.duration == seconds)
    }

    @Test func `times in bed and asleep are read`() async throws {
        try await store.importing(
            """
            In bed start,In bed Finish,Minutes asleep,Sleep 1 start,Sleep 1 finish
            30-Apr-2024 23:00,01-May-2024 07:00,420,30-Apr-2024 23:30,01-May-2024 06:30
            """)
        let night = try await store.nights(on: mayDay...mayDay).first
        #expect([night?.asleep, night?.inBed] == [25_200, 28_800])
    }

    // MARK: - A workout in each row

    @Test(arguments: [
        """
        Workout Type,Start,End,Duration,Active Energy (kcal),Distance (km)
        Outdoor Run,2024-05-01 12:00,2024-05-01 12:10,00:09:00,100,2
        """,
        """
        type,startDate,endDate,activityType,duration,durationUnit,totalEnergyBurned,totalDistance
        HKWorkoutTypeIdentifier,\(span),Running,540,sec,100 kcal,2000 m
        """,
        """
        startDate,endDate,workoutActivityType,duration,durationUnit,totalDistance,\
        totalDistanceUnit,totalEnergyBurned,totalEnergyBurnedUnit
        \(span),HKWorkoutActivityTypeRunning,9,min,2,km,100,kcal
        """,
    ])
    func `workouts are read`(table: String) async throws {
        try await store.importing(table)
        let run = Workout(
            .running, duration: 540, distance: Amount(2000, .meter),
            energy: Amount(100, .kilocalorie))
        #expect(try await store.workouts() == [run])
        #expect(try await store.samples(of: .workout).first?.start == at("12:00"))
    }
}
