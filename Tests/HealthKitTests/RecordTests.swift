import GenkiImport
import GenkiStore
import HealthKit
import HealthKitTesting
import Testing

@Suite(.testPhone, .timeLimit(.minutes(10)))
struct RecordTests {
    private static let resource =
        #"{"resourceType":"Immunization","id":"7","vaccineCode":{"text":"Flu"},"date":"2024-05-01"}"#

    let store = HKHealthStore()

    private func recording() async throws -> HKElectrocardiogram {
        try await ExportTests.importExport(
            """
            Recorded Date,2024-05-01 10:00:00 +0900
            Classification,Heart Rate Below 50
            Sample Rate,500 hertz
            Unit,µV
            27.5
            -1000
            """)
        try await store.requestAuthorization(toShare: [], read: [.electrocardiogramType()])
        let query = HKSampleQueryDescriptor(predicates: [.electrocardiogram()], sortDescriptors: [])
        return try #require(await query.result(for: store).first)
    }

    @Test func `an ECG has its facts, and its voltages in a sequence`() async throws {
        let ecg = try await recording()
        #expect(ecg.classification == .inconclusiveLowHeartRate && ecg.averageHeartRate == nil)
        #expect(ecg.samplingFrequency?.doubleValue(for: .hertz()) == 500)
        var points: [[Double?]] = []
        for try await point in HKElectrocardiogramQueryDescriptor(ecg).results(for: store) {
            let voltage = point.quantity(for: .appleWatchSimilarToLeadI)
            points.append([
                point.timeSinceSampleStart, voltage?.doubleValue(for: .voltUnit(with: .micro)),
            ])
        }
        #expect(points == [[0, 27.5], [0.002, -1000]] && ecg.numberOfVoltageMeasurements == 2)
    }

    @Test func `the query gives each voltage, and then says that it is done`() async throws {
        let (results, continuation) = AsyncStream.makeStream(of: String.self)
        store.execute(
            HKElectrocardiogramQuery(try await recording()) { _, result in
                switch result {
                case .measurement(let point): continuation.yield("\(point.timeSinceSampleStart)")
                case .done: continuation.finish()
                case .error(let error): continuation.yield("\(error)")
                }
            })
        #expect(await results.reduce(into: []) { $0.append($1) } == ["0.0", "0.002"])
    }

    @Test func `a clinical record has its resource, in both kinds of query`() async throws {
        try await ExportTests.importExport(Self.resource)
        let type = HKClinicalType(.immunizationRecord)
        #expect(store.supportsHealthRecords())
        try await store.requestAuthorization(toShare: [], read: [type])
        let predicates = [HKSamplePredicate.clinicalRecord(type: type)]
        let found = try await HKSampleQueryDescriptor(predicates: predicates, sortDescriptors: [])
            .result(for: store)
        let changes = try await HKAnchoredObjectQueryDescriptor(predicates: predicates, anchor: nil)
            .result(for: store)
        let records = found + changes.addedSamples
        #expect(records.map(\.displayName) == ["Flu", "Flu"])
        for resource in records.map(\.fhirResource) {
            #expect(resource?.data == Data(Self.resource.utf8) && resource?.identifier == "7")
            #expect(resource?.resourceType == .immunization)
        }
    }

    @Test(
        arguments: [HKClinicalType(.allergyRecord), HKObjectType.electrocardiogramType()]
            as [HKSampleType])
    func `clinical records and ECGs cannot be shared`(type: HKSampleType) async throws {
        await #expect(throws: HKError(.errorInvalidArgument)) {
            try await store.requestAuthorization(toShare: [type], read: [])
        }
    }

    @Test func `a state of mind and an audiogram are saved and read`() async throws {
        let store = try await authorizedStore(for: [.stateOfMindType(), .audiogramSampleType()])
        let labels = (1...38).compactMap(HKStateOfMind.Label.init)
        let associations = (1...18).compactMap(HKStateOfMind.Association.init)
        let point = try HKAudiogramSensitivityPoint(
            frequency: HKQuantity(unit: .hertzUnit(with: .kilo), doubleValue: 2),
            leftEarSensitivity: HKQuantity(unit: .decibelHearingLevel(), doubleValue: 15),
            rightEarSensitivity: nil)
        try await store.save([
            HKStateOfMind(
                date: hour(1), kind: .dailyMood, valence: -1, labels: labels,
                associations: associations),
            HKAudiogramSample(
                sensitivityPoints: [point], start: hour(1), end: hour(1), metadata: nil),
        ])

        let state = try #require(
            await store.samples(of: .stateOfMindType()).first as? HKStateOfMind)
        #expect(state.kind == .dailyMood && state.valenceClassification == .veryUnpleasant)
        #expect(state.labels == labels && state.associations == associations)
        // The store has the words, and the module the numbers.
        let stored = try await TestPhone.current.store.sample(state.uuid)?.stateOfMind
        #expect(stored?.labels == labels.map { "\($0)" })
        #expect(stored?.associations == associations.map { "\($0)" })

        let test = try await store.samples(of: .audiogramSampleType()).first as? HKAudiogramSample
        let read = try #require(test?.sensitivityPoints.first)
        #expect(
            read.frequency.doubleValue(for: .hertz()) == 2000 && read.rightEarSensitivity == nil)
        #expect(read.leftEarSensitivity?.doubleValue(for: .decibelHearingLevel()) == 15)
    }
}
