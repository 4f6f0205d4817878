import Simulation
import Testing

/// The first runs of those that docs/insights.md reports.
struct SimulationTests {
    @Test(arguments: [
        Trial.trendOfNoise, .compareUnrelated, .beforeAndAfterOfNoise, .yearsOfNoise, .unusualDay,
    ])
    func `noise fools a question at most five times in a hundred`(trial: Trial) {
        #expect(trial.rate(inRuns: 300) <= 5)
    }

    @Test func `a scan of twenty measures is fooled no more often`() {
        #expect(Trial.scanUnrelated.rate(inRuns: 100) <= 5)
    }

    @Test(arguments: [Trial.trendOfStep, .compareRelated])
    func `a true effect is found nine times in ten`(trial: Trial) {
        #expect(trial.rate(inRuns: 200) >= 90)
    }
}
