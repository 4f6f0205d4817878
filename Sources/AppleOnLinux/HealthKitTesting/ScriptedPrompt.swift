import GenkiStore
import HealthKit
import Synchronization

final class Person: Sendable {
    let answer = Mutex(PermissionAnswer.allowAll)
    let sheets = Mutex<[PermissionSheet]>([])
}

/// Shows one request to a test's person.
struct ScriptedPrompt: PermissionPrompt {
    let person: Person
    let share: Set<HKSampleType>
    let read: Set<HKObjectType>
    let isAttended = true

    func decide(_ request: AuthorizationRequest) async -> Set<Permission>? {
        let sheet = PermissionSheet(
            share: share.filter { request.permissions.contains($0.writePermission) },
            read: read.filter { request.permissions.contains($0.readPermission) })
        person.sheets.withLock { $0.append(sheet) }
        return person.answer.withLock { $0 }.allowed(sheet).map {
            Set($0.share.map(\.writePermission) + $0.read.map(\.readPermission))
        }
    }
}
