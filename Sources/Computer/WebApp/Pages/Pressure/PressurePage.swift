import HealthCore
import Insights
import Reports
import Wording

/// Blood pressure, always as a pair.
struct PressurePage: View {
    private static let readingsShown = 20
    private static let page: Link = "/health/bloodPressure"

    let frame: Timeframe
    /// Those of the frame, oldest first.
    let readings: [PressureReading]

    private var title: String { say(name: SampleType.bloodPressure.title) }
    private var unit: String { PressureReading.unit.symbol }

    var body: Markup {
        Layout(title: title, section: .health) {
            Heading(title, back: MenuSection.health.back)
            Tag.section(["class": "card wide tall health"]) {
                TimeframeControls(frame: frame, page: Self.page)
                if let latest = readings.last {
                    Tag.div.figures {
                        Figure("\(latest.text) \(unit)", say("latest"))
                        Figure("\(average) \(unit)", say("on average"))
                    }
                    chart
                } else {
                    Note(say("There is no data in this range."))
                }
            }
            Tag.div(["class": "wide buttons"]) {
                for half in DailyMeasure.bloodPressure {
                    LinkButton(title: half.localTitle, link: half.link)
                }
            }
            Card(say("Readings"), "most health") { list }
            Card(say("Add a reading"), "third health") { PressureForm() }
        }
    }

    private var average: String {
        [\PressureReading.high, \.low].map { half in
            readings.map { $0[keyPath: half] }.mean?.fixed() ?? noValue
        }.joined(separator: "/")
    }

    /// A day shows each reading, and a longer frame the mean of each day or month.
    private var chart: Chart {
        let isDay = frame.length == .day
        let bars = frame.bars
        let byDay = Dictionary(grouping: readings) { environment.calendar.day(of: $0.date) }
        let groups = isDay ? readings.map { [$0] } : bars.map { $0.flatMap { byDay[$0] ?? [] } }
        let halves = DailyMeasure.bloodPressure
        return Chart(
            kind: .lines, title: title,
            series: [
                Chart.Series(
                    name: halves[0].localTitle, tint: "health",
                    values: groups.map { $0.map(\.high).mean }),
                Chart.Series(
                    name: halves[1].localTitle, tint: "core",
                    values: groups.map { $0.map(\.low).mean }),
            ],
            labels: isDay ? readings.map { Localized.clock($0.date) } : frame.labels, unit: unit,
            links: isDay ? [] : frame.links(within: Self.page), spansGaps: true)
    }

    @HTML private var list: Markup {
        let first = frame.days.lowerBound
        let last = frame.days.upperBound
        Tag.ul.rows {
            for reading in readings.suffix(Self.readingsShown).reversed() {
                SampleRow(sample: reading.systolic, value: "\(reading.text) \(unit)")
            }
        }
        LinkButton(
            title: say("Download CSV"),
            link:
                "/health/bloodPressure/csv?from=\(first)&to=\(last)"
        )
    }
}

struct PressureForm: View {
    var body: Markup {
        PostForm("/pressure", submit: say("Add")) {
            InputField(title: say("Systolic"), name: "systolic", kind: .number)
            InputField(title: say("Diastolic"), name: "diastolic", kind: .number)
            InputField(title: say("When"), name: "at", kind: .moment, isRequired: false)
        }
    }
}
