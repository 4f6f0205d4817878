import HealthCore
import Presentation

extension WalkModel {
    /// Shows today's menu set by set, and finishes it after the last.
    package func guideThroughMenu(on sheets: SheetQueue) async throws {
        try record.requireUnlockedMenu(in: history)
        try await goThroughSets(on: sheets)
    }

    func goThroughSets(on sheets: SheetQueue) async throws {
        let day = record.today
        for step in MenuStep.all(of: record.todaysMenu) {
            let outcome = await sheets.outcome(of: step, onCancel: .dismissesIt)
            guard outcome.answer == true else { return }
        }
        try await finishMenu(of: day)
    }

    /// A sheet may have been up past midnight, or the menu finished elsewhere.
    func finishMenu(of day: Day) async throws {
        try await update { record in
            guard record.today == day, record.menuState(in: WalkHistory(record)) == .unlocked
            else { return }
            try record.finishMenu()
        }
    }
}
