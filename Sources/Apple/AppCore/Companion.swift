import DeviceHealth
import Foundation
import HealthCore
import Sharing
import SystemServices

/// Keeps coins and settings alike on a phone and its Watch. Drinks and workouts travel by Health.
///
/// Each message has all of a device's state, so only the latest matters and any may be lost.
@MainActor
final class Companion {
    private struct Message: Codable {
        let shared: SharedApps
        /// The version that the sender last had from the receiver.
        let heard: String?
    }

    private let link: any CompanionLink
    private let walk: HealthKitWalkLog
    private let caffeine: HealthKitCaffeineLog
    private var isReady = false
    private var heard: String?
    /// The version that the other device has, or will get.
    private var told: String?

    init(_ link: any CompanionLink, walk: HealthKitWalkLog, caffeine: HealthKitCaffeineLog) {
        self.link = link
        self.walk = walk
        self.caffeine = caffeine
    }

    /// Runs until the task is cancelled.
    func listen(onError report: (any Error) -> Void) async {
        for await event in link.events {
            do {
                try await handle(event)
                try await tellNews()
            } catch {
                report(error)
            }
        }
    }

    /// An app that was woken for a message may be put to sleep before `listen` hears of it.
    func takeLatestMessage() async throws {
        guard let message = try await link.latestMessage() else { return }
        try await handle(.message(message))
    }

    func tellNews() async throws {
        guard isReady else { return }
        let shared = try await SharedApps(walk: walk, caffeine: caffeine)
        let version = try shared.version()
        guard version != told else { return }
        let message = try Message(shared: shared, heard: heard).sortedJSON()
        // Sending fails where there is no Watch. The link is ready again when there is one.
        if (try? link.send(message)) != nil { told = version }
    }

    private func handle(_ event: CompanionEvent) async throws {
        switch event {
        case .ready:
            isReady = true
            told = nil
        case .message(let data):
            guard let message = try? JSONDecoder().decode(Message.self, from: data) else {
                throw Choices.unreadable
            }
            try await message.shared.merge(intoWalk: walk, caffeine: caffeine)
            heard = try message.shared.version()
            // An app that was installed anew has heard nothing, and so is told everything.
            told = message.heard
        }
    }
}
