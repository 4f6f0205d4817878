import Foundation
import HealthCore
import Platform

/// What to erase. With nothing set, it is only what was deleted or undone before.
package struct Erasure: Sendable, Equatable {
    package var type: SampleType?
    package var source: String?
    /// Samples are chosen by their start. The first moment is included, the last is not.
    package var from: Date?
    package var to: Date?

    package init(type: SampleType? = nil, source: String? = nil, from: Date? = nil, to: Date? = nil)
    {
        self.type = type
        self.source = source
        self.from = from
        self.to = to
    }

    package var isOnlyWhatIsGone: Bool { self == Erasure() }
}

/// How much an erasure takes.
package struct ErasureCounts: Sendable, Equatable {
    /// Samples and workouts that are shown.
    package var shown = 0
    /// Those that were deleted, undone, or hidden by another.
    package var hidden = 0
    /// Days of activity rings.
    package var rings = 0
    /// The names of the copies of the store that upgrades and restores kept beside it.
    package var copies: [String] = []

    package init() {}
}

extension HealthStore {
    /// What ``erase(_:)`` would take.
    package func count(_ erasure: Erasure) async throws -> ErasureCounts {
        var counts = try await read { try ErasureChoice(erasure, in: $0).counts() }
        counts.copies = try keptCopies()
        return counts
    }

    /// Removes samples and every trace of them from the store's folder, for good.
    @discardableResult
    package func erase(_ erasure: Erasure) async throws -> ErasureCounts {
        var counts = try await write { try Eraser($0, erasure).run() }
        counts.copies = try keptCopies()
        do {
            try removeCopies(named: counts.copies)
            try await database.writer.run { try $0.connection.rewriteFile() }
        } catch let error as HealthError {
            throw HealthError(
                error.code,
                """
                The data is out of the store, but its bytes may still be in the folder until you \
                erase again. \(error)
                """,
                remedy: error.remedy)
        }
        return counts
    }

    private func keptCopies() throws -> [String] {
        guard let folder else { return [] }
        let names = try FileManager.default.contentsOfDirectory(atPath: folder)
        return names.filter(StoreFiles.isCopy).sorted()
    }

    private func removeCopies(named names: [String]) throws {
        guard let folder else { return }
        for name in names {
            do {
                try FileManager.default.removeItem(atPath: "\(folder)/\(name)")
            } catch {
                throw HealthError.system(.storage, "Cannot remove \(folder)/\(name)")
            }
        }
    }
}
