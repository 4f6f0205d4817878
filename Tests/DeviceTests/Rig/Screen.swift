import Foundation
import Observation
import SwiftUI
import Testing

struct Stuck: Error, CustomStringConvertible {
    let description: String
}

/// Waits until a change of observable state makes a condition hold.
@MainActor
func eventually(_ wanted: @autoclosure () -> String, _ condition: () -> Bool) async throws {
    let (changes, listener) = AsyncStream<Void>.makeStream()
    // It ends only a test that has failed, so that this can say what it waited for.
    let watchdog = Task {
        try await Task.sleep(
            for: .seconds(Double(ProcessInfo.processInfo.environment["PATIENCE"] ?? "") ?? 240))
        listener.finish()
    }
    defer { watchdog.cancel() }
    var iterator = changes.makeAsyncIterator()
    while !withObservationTracking(condition, onChange: { listener.yield() }) {
        guard await iterator.next(isolation: #isolation) != nil else {
            throw Stuck(description: "Waited in vain for \(wanted())")
        }
    }
}

/// A view in a person's hand. Each action waits until its control is there.
@MainActor
struct Screen {
    let host: SwiftUI.Host

    var outline: String { host.outline }

    func shows(_ texts: String...) async throws {
        try await eventually("\(texts) in\n\(outline)") { texts.allSatisfy(outline.contains) }
    }

    func lacks(_ text: String) async throws {
        try await eventually("no “\(text)” in\n\(outline)") { !outline.contains(text) }
    }

    /// Taps the controls whose words begin so, one after the other.
    func tap(_ labels: String...) async throws {
        for label in labels {
            try await operate(["button", "link", "toggle"], label, with: .tap)
        }
    }

    func openTab(_ title: String) async throws { try await operate(["tab"], title, with: .tap) }
    func goBack() async throws { try await operate(["back"], "", with: .tap) }
    func swipeSheetAway() async throws { try await operate(["sheet"], "", with: .tap) }

    func type(_ text: String, into field: String) async throws {
        try await operate(["field"], field, with: .text(text))
    }

    func step(_ stepper: String, by steps: Int) async throws {
        try await operate(["stepper"], stepper, with: .step(steps))
    }

    func set(_ picker: String, to date: Date) async throws {
        try await operate(["date"], picker, with: .date(date))
    }

    private func operate(_ roles: [String], _ label: String, with input: Input) async throws {
        var found: Node?
        try await eventually("a \(roles[0]) “\(label)” in\n\(outline)") {
            let controls = host.nodes.flatMap(\.all).filter { roles.contains($0.role) }
            found =
                controls.first { $0.text == label } ?? controls.first { $0.text.hasPrefix(label) }
            return found != nil
        }
        try #require(host.operate(try #require(found), with: input))
    }
}
