// Runs the phone app's sync on the store in $GENKI_DATA, and prints how many pages it sent.
//
//     sync-as-phone FOLDER PAIRING-CODE <>/dev/tcp/HOST/PORT

import DeviceHealth
import Foundation
import HealthKit
import Sharing
import SyncClient
import Synchronization

let folder = URL(filePath: CommandLine.arguments[1])
var surroundings = Surroundings()
surroundings.stateFolder = folder
surroundings.cacheFolder = folder

let code = try PairingCode(link: CommandLine.arguments[2])
let pairingFile = StateFile<Pairing?>(folder.appending(path: "pairing.json"), initial: nil)
let pairing = try pairingFile.read() ?? Pairing(code: code, groups: Set(SyncGroup.allCases))
try pairingFile.update { $0 = pairing }

let health = HKHealthStore()
try await health.ask(for: pairing.groups.need)
let changes = Broadcast()
let link = SocketLink()
let syncer = Syncer(
    health,
    walk: HealthKitWalkLog(health, in: surroundings, hasWholeHistory: true, telling: changes),
    caffeine: HealthKitCaffeineLog(health, in: surroundings, telling: changes), link: link,
    in: surroundings)
try await syncer.sync(pairing)
print(link.requests.load(ordering: .relaxed))
