import GenkiStore
import HealthKit
import Synchronization

/// The person of a test: how they answer permission sheets, and which they have seen.
final class ScriptedPerson: Sendable {
    let answer = Mutex(PermissionAnswer.allowAll)
    let sheets = Mutex<[PermissionSheet]>([])
}

/// Shows one request to a test's person.
struct ScriptedPrompt: PermissionPrompt {
    let person: ScriptedPerson
    let share: Set<HKSampleType>
    let read: Set<HKObjectType>
    let isAttended = true

    func decide(_ request: AuthorizationRequest) async -> Set<Permission>? {
        let sheet = PermissionSheet(
            share: share.filter { request.permissions.contains($0.writePermission) },
            read: read.filter { request.permissions.contains($0.readPermission) })
        person.sheets.withLock { $0.append(sheet) }
        let answer = person.answer.withLock { $0 }
        guard let allowed = answer.allowed(sheet) else { return nil }
        return Set(allowed.share.map(\.writePermission) + allowed.read.map(\.readPermission))
    }
}
