import HealthCore

/// What a client asks of the person.
public struct AuthorizationRequest: Hashable, Sendable {
    /// The client's name.
    public let client: String
    /// Why it wants access, in its own words.
    public let purpose: String
    /// What the person has not yet answered.
    public let permissions: Set<Permission>

    package init(client: String, purpose: String, permissions: Set<Permission>) {
        self.client = client
        self.purpose = purpose
        self.permissions = permissions
    }
}

/// Puts a client's request to the person.
public protocol AuthorizationPrompt: Sendable {
    /// The permissions that the person grants; the others are refused. Nil leaves the request
    /// unanswered.
    func decide(_ request: AuthorizationRequest) async -> Set<Permission>?
}

/// Whether a client may write a type.
///
/// There is no such answer for reading: a refusal there looks like no data.
public enum WriteStatus: Sendable {
    /// The person has not answered.
    case notDetermined
    /// The person said no.
    case refused
    /// The person said yes.
    case granted
}

extension HealthStore {
    /// Asks the person for the permissions that they have not answered before.
    ///
    /// Returning does not mean yes. A client learns whether it may write from ``writeStatus(of:)``,
    /// and never learns whether it may read. This guards programs that use the API, not someone who
    /// can read the store's file.
    public func requestAuthorization(_ permissions: Set<Permission>, because purpose: String)
        async throws
    {
        try await requestAuthorization(permissions, because: purpose, prompt: options.prompt)
    }

    package func requestAuthorization(
        _ permissions: Set<Permission>, because purpose: String, prompt: (any AuthorizationPrompt)?
    ) async throws {
        guard let client = clientName else { return }
        guard !purpose.allSatisfy(\.isWhitespace) else {
            throw HealthError(.invalid, "A client must say why it wants access.")
        }
        let unanswered = try await read { try $0.unanswered(permissions) }
        guard !unanswered.isEmpty else { return }
        try await write { try $0.record(unanswered, as: .pending, for: client, purpose: purpose) }

        let request = AuthorizationRequest(
            client: client, purpose: purpose, permissions: unanswered)
        guard let granted = await prompt?.decide(request) else { return }
        try await write { transaction in
            // The person may have answered elsewhere while the prompt was up.
            let stillOpen = try transaction.unanswered(unanswered)
            try transaction.record(stillOpen.intersection(granted), as: .granted, for: client)
            try transaction.record(stillOpen.subtracting(granted), as: .refused, for: client)
        }
    }

    /// Whether asking for these permissions would put a question to the person.
    public func needsAuthorization(_ permissions: Set<Permission>) async throws -> Bool {
        try await read { try !$0.unanswered(permissions).isEmpty }
    }

    /// Whether this client may save samples of a type.
    public func writeStatus(of type: SampleType) async throws -> WriteStatus {
        try await read { try $0.writeStatus(of: type) }
    }
}

extension Snapshot {
    package func unanswered(_ permissions: Set<Permission>) throws -> Set<Permission> {
        guard let client else { return [] }
        guard let record = try clientRecord(named: client) else { return permissions }
        let answered = record.granted.union(record.refused)
        return permissions.filter { !answered.contains($0) && !answered.contains($0.forEverything) }
    }

    package func writeStatus(of type: SampleType) throws -> WriteStatus {
        if try allows(.write(type)) { return .granted }
        return try unanswered([.write(type)]).isEmpty ? .refused : .notDetermined
    }
}
