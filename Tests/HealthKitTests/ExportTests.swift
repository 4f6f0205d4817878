import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct ExportTests {
    static let export = """
        <?xml version="1.0" encoding="UTF-8"?>
        <HealthData locale="en_US">
         <ExportDate value="2026-03-05 12:00:00 +0000"/>
         <Me HKCharacteristicTypeIdentifierDateOfBirth="1990-01-31" \
         HKCharacteristicTypeIdentifierBiologicalSex="HKBiologicalSexFemale"
          HKCharacteristicTypeIdentifierBloodType="HKBloodTypeABNegative" \
          HKCharacteristicTypeIdentifierFitzpatrickSkinType="HKFitzpatrickSkinTypeNotSet"/>
         <Record type="HKQuantityTypeIdentifierBodyMass" sourceName="Scale" unit="lb" value="150"
          startDate="2026-03-02 07:00:00 +0000" endDate="2026-03-02 07:00:00 +0000"/>
         <Record type="HKCategoryTypeIdentifierSleepAnalysis" sourceName="Apple Watch" \
         value="HKCategoryValueSleepAnalysisInBed"
          startDate="2026-03-02 00:00:00 +0000" endDate="2026-03-02 06:00:00 +0000"/>
         <Record type="HKCategoryTypeIdentifierSleepAnalysis" sourceName="Apple Watch" \
         value="HKCategoryValueSleepAnalysisAsleepDeep"
          startDate="2026-03-02 01:00:00 +0000" endDate="2026-03-02 02:00:00 +0000"/>
         <Workout workoutActivityType="HKWorkoutActivityTypeHiking" duration="50" \
         durationUnit="min" sourceName="Apple Watch"
          startDate="2026-03-02 09:00:00 +0000" endDate="2026-03-02 10:00:00 +0000">
          <MetadataEntry key="HKIndoorWorkout" value="0"/>
          <MetadataEntry key="HKElevationAscended" value="1250 cm"/>
          <WorkoutEvent type="HKWorkoutEventTypeMotionPaused" date="2026-03-02 09:30:00 +0000"/>
          <WorkoutStatistics type="HKQuantityTypeIdentifierDistanceWalkingRunning" sum="4" unit="km"
           startDate="2026-03-02 09:00:00 +0000" endDate="2026-03-02 10:00:00 +0000"/>
         </Workout>
         <ActivitySummary dateComponents="2026-03-02" activeEnergyBurned="410" \
         activeEnergyBurnedGoal="500" activeEnergyBurnedUnit="Cal"/>
         <ActivitySummary dateComponents="2026-03-03" activeEnergyBurned="520" \
         activeEnergyBurnedGoal="500" activeEnergyBurnedUnit="Cal"/>
        </HealthData>
        """

    let store = HKHealthStore()

    static func importExport(_ text: String) async throws {
        let file = URL.temporaryDirectory.appending(path: "\(UUID()).xml")
        try text.write(to: file, atomically: false, encoding: .utf8)
        defer { try? FileManager.default.removeItem(at: file) }
        try await TestPhone.current.importExport(at: file)
    }

    init() async throws {
        try await Self.importExport(Self.export)
        let facts = [.dateOfBirth, .biologicalSex, .bloodType, .fitzpatrickSkinType].map {
            HKCharacteristicType($0)
        }
        let others: Set<HKObjectType> = [
            HKQuantityType(.bodyMass), HKCategoryType(.sleepAnalysis), .workoutType(),
            .activitySummaryType(),
        ]
        try await store.requestAuthorization(toShare: [], read: others.union(facts))
    }

    @Test func `characteristics and units are the person's`() async throws {
        let birth = try store.dateOfBirthComponents()
        #expect([birth.year, birth.month, birth.day] == [1990, 1, 31])
        #expect(
            try store.biologicalSex().biologicalSex == .female
                && store.bloodType().bloodType == .abNegative)
        #expect(try store.fitzpatrickSkinType().skinType == .notSet)
        #expect(
            try await store.preferredUnits(for: [HKQuantityType(.bodyMass)]).values.first
                == .pound())
    }

    @Test func `sleep is found by stage`() async throws {
        let asleep = HKCategoryValueSleepAnalysis.predicateForSamples(
            equalTo: HKCategoryValueSleepAnalysis.allAsleepValues)
        let samples =
            try await store.samples(of: HKCategoryType(.sleepAnalysis), asleep)
            as? [HKCategorySample]
        #expect(samples?.map(\.value) == [HKCategoryValueSleepAnalysis.asleepDeep.rawValue])
        #expect(
            samples?.first?.sourceRevision.source.bundleIdentifier.hasPrefix("com.apple.health")
                == true)
    }

    @Test func `a workout has its figures, and its metadata has types again`() async throws {
        let workout = try #require(
            await HKSampleQueryDescriptor(predicates: [.workout()], sortDescriptors: []).result(
                for: store
            ).first)
        #expect(workout.workoutActivityType == .hiking && workout.duration == 3000)
        #expect(
            workout.totalDistance?.doubleValue(for: .meter()) == 4000
                && workout.workoutEvents?.map(\.type) == [.motionPaused])
        #expect(workout.metadata?[HKMetadataKeyIndoorWorkout] as? Bool == false)
        #expect(
            (workout.metadata?[HKMetadataKeyElevationAscended] as? HKQuantity)?.doubleValue(
                for: .meter()) == 12.5)
    }

    @Test func `activity summaries are found by day`() async throws {
        let inbox = Inbox<[HKActivitySummary]?>()
        let calendar = gregorian(in: "Asia/Tokyo")
        let day = HKQuery.predicateForActivitySummary(
            with: DateComponents(calendar: calendar, year: 2026, month: 3, day: 3))
        store.execute(
            HKActivitySummaryQuery(predicate: day) { _, summaries, _ in inbox.put(summaries) })
        let summaries = try await inbox.next()
        #expect(summaries?.map { $0.activeEnergyBurned.doubleValue(for: .kilocalorie()) } == [520])
        #expect(summaries?.first?.dateComponents(for: calendar).day == 3)
    }

    @Test func `an update has only the activity summaries that changed`() async throws {
        let inbox = Inbox<[Double]?>()
        let handler:
            @Sendable (HKActivitySummaryQuery, [HKActivitySummary]?, (any Error)?) -> Void = {
                _, found, _ in
                inbox.put(found?.map { $0.activeEnergyBurned.doubleValue(for: .kilocalorie()) })
            }
        let query = HKActivitySummaryQuery(predicate: nil, resultsHandler: handler)
        query.updateHandler = handler
        store.execute(query)
        defer { store.stop(query) }
        #expect(try await inbox.next() == [410, 520])
        try await Self.importExport(
            Self.export.replacing("520", with: "600").replacing("03-05", with: "03-06"))
        #expect(try await inbox.next() == [600])
    }
}
