import Caffeine
import Fixtures
import Foundation
import GenkiStore
import Preferences
import Testing
import Walk
import Wording

@testable import Phrasing
@testable import WebApp

@MainActor struct JapaneseTests {
    private func japanese(_ text: () -> String) -> String {
        Audience.$ofTask.withValue(Audience(language: .japanese), operation: text)
    }

    @Test func `every name in the catalogues has its Japanese`() {
        var names = SampleType.all.map(\.title)
        names += SampleType.all.flatMap(\.categoryValues).map(\.name.spelledOut).filter {
            $0 != "Not applicable"
        }
        names += WorkoutActivity.all.map(\.name.spelledOut)
        names += Drink.standard.map(\.name) + Exercise.standard.map(\.title)
        #expect(names.filter { name in japanese { say(name: name) } == name } == [])
        #expect(
            Achievement.all.filter { badge in japanese { badge.localTitle } == badge.title } == [])
    }

    @Test func `a date has its weekday after it`() {
        let day = Day(year: 2026, month: 12, day: 25)
        #expect(japanese { Localized.fullDate(day) } == "2026年12月25日（金）")
        #expect(Localized.fullDate(day) == "Fri, 25 Dec 2026")
    }

    @Test(arguments: [
        ("The half-life must be from 0.5 to 48 hours.", "半減期（時間）は0.5から48までにしてください。"),
        ("There is no reward “day”. Did you mean “Walk”?", "「day」というごほうびはありません。「Walk」のことですか？"),
        ("There is no such drink. There is nothing to undo.", "その飲み物はありません。取り消せる変更はありません。"),
        ("Words that {nobody} foresaw", "Words that {nobody} foresaw"),
        ("", ""),
    ])
    func `a message is translated part by part, and quoted text stays`(
        english: String, expected: String
    ) {
        #expect(japanese { say(message: english) } == expected)
    }

    /// Each pattern is filled with made-up values, and must be found again.
    @Test func `no message is left with English words`() {
        let table = String(decoding: Phrasing.PackageResources.japanese_messages_tsv, as: UTF8.self)
        for line in table.split(separator: "\n") {
            let cells = line.split(separator: "\t").map(String.init)
            let values = (1...9).map { "\($0)\($0)" }
            let translated = japanese { say(message: cells[0].filled(with: values)) }
            let allowed = Set(cells[1].matches(of: /[a-z]{3,}/).map(\.output))
            let left = Set(translated.matches(of: /[a-z]{3,}/).map(\.output))
            #expect(left.isSubset(of: allowed), "\(cells[0]) gave \(translated)")
        }
    }

    @Test(arguments: [
        ("a.xml", String(export([Record(5, "12:00", "13:00")]).dropLast(20))),
        ("a.json", #"{"data": {"metrics": [{"name": "step_count""#),
        ("a.gpx", "<gpx><trk><trkseg><trkpt lat="),
        ("a.csv", "type,start,end,value\nsteps,01/02/2024,01/02/2024,5\n"),
    ])
    func `a bad file's error comes in Japanese`(name: String, text: String) async throws {
        let site = try TestSite()
        try await site.store.write { try $0.updateWebPreferences { try $0.setLanguage("ja") } }
        let tab = try await TestTab(on: site, greets: false)
        try await tab.upload(text, named: name)
        let html = try await tab.answerDialog("error")
        let words = html.replacing(/<code>.*?<\/code>|<.*?>/, with: "|")
        #expect(words.contains(name))
        #expect(!words.contains(/[a-z]+ [a-z]+/), "\(words)")
    }
}
