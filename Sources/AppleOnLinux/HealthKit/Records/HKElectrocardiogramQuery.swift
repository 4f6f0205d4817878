import GenkiStore

public final class HKElectrocardiogramQuery: HKQuery, @unchecked Sendable {
    public enum Result: Sendable {
        case measurement(HKElectrocardiogram.VoltageMeasurement)
        case done
        case error(any Error)
    }

    private let storeQuery: VoltageStoreQuery
    private let dataHandler: @Sendable (HKElectrocardiogramQuery, Result) -> Void

    @preconcurrency public init(
        _ ecg: HKElectrocardiogram,
        dataHandler: @escaping @Sendable (HKElectrocardiogramQuery, Result) -> Void
    ) {
        storeQuery = VoltageStoreQuery(ecg: ecg)
        self.dataHandler = dataHandler
        super.init(objectType: ecg.sampleType, predicate: nil)
    }

    override func run(in app: HealthApp) async {
        do {
            let measurements = try await app.answer(to: storeQuery)
            await deliver(in: app) {
                for result in measurements.map(Result.measurement) + [.done] where self.isRunning {
                    self.dataHandler(self, result)
                }
            }
        } catch {
            await deliver(in: app) { self.dataHandler(self, .error(error)) }
        }
    }
}

public struct HKElectrocardiogramQueryDescriptor: HKAsyncSequenceQuery, Sendable {
    public typealias Results = AsyncThrowingStream<
        HKElectrocardiogram.VoltageMeasurement, any Error
    >

    public var electrocardiogram: HKElectrocardiogram

    public init(_ electrocardiogram: HKElectrocardiogram) {
        self.electrocardiogram = electrocardiogram
    }

    public func results(for healthStore: HKHealthStore) -> Results {
        healthStore.app.elements(answering: VoltageStoreQuery(ecg: electrocardiogram))
    }
}

private struct VoltageStoreQuery: StoreQuery {
    let ecg: HKElectrocardiogram

    var types: [HKObjectType] { [ecg.sampleType] }

    func answer(in snapshot: Snapshot) throws -> [HKElectrocardiogram.VoltageMeasurement] {
        guard let sample = try snapshot.sample(ecg.uuid) else {
            throw HKError(.errorNoData, "The electrocardiogram is not there.")
        }
        let voltages = Voltages(bytes: try snapshot.withAttachment(sample).attachment)
        return voltages.microvolts.enumerated().map { index, microvolts in
            HKElectrocardiogram.VoltageMeasurement(
                microvolts: microvolts, after: Double(index) / ecg.recording.sampleRate)
        }
    }
}
