import Foundation
import HealthCore
import Reports

extension Page {
    static var diaries: Page {
        Page(
            routes: [
                .report("/mood") { MoodPage(diary: try Diary(in: $0.request.range, from: $1)) },
                .report("/doses") { DosesPage(diary: try Diary(in: $0.request.range, from: $1)) },
                .report("/symptoms") {
                    SymptomsPage(report: try SymptomsReport(in: $0.request.range, from: $1))
                },
                .report("/cycle") {
                    CyclePage(report: try CycleReport(in: $0.request.range, from: $1))
                },
            ],
            specimens: [
                Specimen("mood") { MoodPage(diary: Fakes.diary(of: Fakes.mood)) },
                Specimen("mood-empty") {
                    MoodPage(diary: Diary(on: Fakes.diaryDays, [], calendar: .utc))
                },
                Specimen("doses") { DosesPage(diary: Fakes.diary(of: Fakes.dose)) },
                Specimen("symptoms") { SymptomsPage(report: Fakes.symptoms) },
                Specimen("cycle") { CyclePage(report: Fakes.cycles) },
            ])
    }
}

extension Fakes {
    fileprivate static let diaryDays = today - 89...today

    fileprivate static func diary<Entry>(of record: (Day) -> HealthRecord) -> Diary<Entry> {
        let samples = diaryDays.map { sample(record($0), daysAgo: $0.distance(to: today)) }
        return Diary(on: diaryDays, samples.compactMap(Entry.init), calendar: .utc)
    }

    fileprivate static func mood(on day: Day) -> HealthRecord {
        let valence = sin(Double(day.number) / 4) / 2 + 0.2
        let isGood = valence > 0
        return .stateOfMind(
            StateOfMind(
                kind: .dailyMood, valence: valence, labels: [isGood ? "calm" : "drained"],
                associations: [isGood ? "family" : "work"]))
    }

    fileprivate static func dose(on day: Day) -> HealthRecord {
        let isSkipped = day.number.isMultiple(of: 11)
        return .dose(MedicationDose(name: "Vitamin D", status: isSkipped ? .skipped : .taken))
    }

    fileprivate static var symptoms: SymptomsReport {
        let headaches = diaryDays.filter { $0.number.isMultiple(of: 8) }.map { day in
            logged(.headache, value: 2 + day.number % 3, on: day)
        }
        return SymptomsReport(on: diaryDays, headaches, calendar: .utc)
    }

    fileprivate static var cycles: CycleReport {
        let flow = diaryDays.filter { $0.number % 28 < 5 }.map {
            logged(.menstrualFlow, value: 3, on: $0)
        }
        let test = logged(.ovulationTestResult, value: 2, on: today - 12)
        return CycleReport(on: diaryDays, flow: flow, others: [test], calendar: .utc)
    }

    private static func logged(_ type: SampleType, value: Int, on day: Day) -> Sample {
        let start = Date(utcMidnightOf: day)
        return Sample(type: type, categoryValue: value, from: start, to: start)
    }
}
