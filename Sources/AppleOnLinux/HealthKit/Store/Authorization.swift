import GenkiStore

public enum HKAuthorizationStatus: Int, Sendable {
    case notDetermined, sharingDenied, sharingAuthorized
}

public enum HKAuthorizationRequestStatus: Int, Sendable {
    case unknown, shouldRequest, unnecessary
}

extension HealthApp {
    func requestAuthorization(toShare share: Set<HKSampleType>, read: Set<HKObjectType>)
        async throws
    {
        let permissions = try Self.permissions(toShare: share, read: read)
        let prompt = makePrompt(share, read)
        do {
            try await store().requestAuthorization(
                permissions, because: Self.purpose, prompt: prompt)
        } catch {
            throw HKError.translating(error)
        }
        let unanswered = try await self.read(evenIfLocked: true) { try $0.unanswered(permissions) }
        if prompt.isAttended, !unanswered.isEmpty {
            throw HKError(.errorUserCanceled, "The person closed the permission sheet.")
        }
        unattendedRequests.withLock { $0.formUnion(unanswered) }
    }

    func requestStatus(toShare share: Set<HKSampleType>, read: Set<HKObjectType>) async throws
        -> HKAuthorizationRequestStatus
    {
        let permissions = try Self.permissions(toShare: share, read: read)
        return try await self.read(evenIfLocked: true) {
            try self.undetermined(permissions, in: $0).isEmpty ? .unnecessary : .shouldRequest
        }
    }

    func sharingStatus(of type: HKObjectType, in snapshot: Snapshot) throws -> HKAuthorizationStatus
    {
        if try snapshot.allows(type.writePermission) {
            return .sharingAuthorized
        }
        return try hasAsked(about: type, in: snapshot) ? .sharingDenied : .notDetermined
    }

    /// A correlation has no permission of its own: those of its members decide.
    func requireAsked(about type: HKObjectType, in snapshot: Snapshot) throws {
        guard !(type is HKCorrelationType), try !hasAsked(about: type, in: snapshot) else { return }
        throw Self.notAsked(about: type)
    }

    func requireSharing(_ type: HKObjectType, in snapshot: Snapshot) throws {
        guard !(type is HKCorrelationType) else { return }
        switch try sharingStatus(of: type, in: snapshot) {
        case .sharingAuthorized: return
        case .sharingDenied:
            throw HKError(.errorAuthorizationDenied, "\(name) may not share \(type).")
        case .notDetermined: throw Self.notAsked(about: type)
        }
    }

    /// Whether the app has asked to read the type or to share it.
    private func hasAsked(about type: HKObjectType, in snapshot: Snapshot) throws -> Bool {
        let both: Set = [type.readPermission, type.writePermission]
        return try undetermined(both, in: snapshot) != both
    }

    private func undetermined(_ permissions: Set<Permission>, in snapshot: Snapshot) throws -> Set<
        Permission
    > {
        try snapshot.unanswered(permissions).subtracting(unattendedRequests.withLock { $0 })
    }

    private static func notAsked(about type: HKObjectType) -> HKError {
        HKError(
            .errorAuthorizationNotDetermined, "Authorization for \(type) has not been requested.")
    }

    private static func permissions(toShare share: Set<HKSampleType>, read: Set<HKObjectType>)
        throws -> Set<Permission>
    {
        let permissions = Set(share.map(\.writePermission) + read.map(\.readPermission))
        guard !permissions.isEmpty else {
            throw HKError(.errorInvalidArgument, "A request needs at least one type.")
        }
        if let type = share.first(where: \.isReadOnly) {
            throw HKError(.errorInvalidArgument, "Apps may read \(type), but not share it.")
        }
        return permissions
    }

    private static var purpose: String {
        let keys = ["NSHealthShareUsageDescription", "NSHealthUpdateUsageDescription"]
        let texts = keys.compactMap { Bundle.main.object(forInfoDictionaryKey: $0) as? String }
        return texts.isEmpty ? "It uses HealthKit." : texts.joined(separator: " ")
    }
}
