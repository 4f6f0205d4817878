import Foundation
import HealthCore
import Insights
import Wording

extension DailyMeasure {
    package var localTitle: String { say(name: title) }

    /// "Blood pressure" for either of its halves, and any other measure's own title.
    package var localTitleOfPair: String {
        Self.bloodPressure.contains(self) ? say(name: SampleType.bloodPressure.title) : localTitle
    }

    /// The title inside a sentence. "REM sleep" keeps its capitals.
    package var noun: String {
        let title = localTitle
        return title.dropFirst().first?.isLowercase == true ? title.lowercasingFirst : title
    }

    /// "8,120", "7 h 05 min" or "23:10".
    package func text(_ value: Double?) -> String {
        guard let value else { return noValue }
        guard kind == .timeOfDay else { return sizeText(value, isSigned: true) }
        let minutesPerDay = Seconds.perDay / Seconds.perMinute
        // As a clock shows it. The half second keeps 06:59:00 from becoming 06:58.
        let minutes = ((value * Seconds.perHour + 0.5) / Seconds.perMinute).rounded(.down)
        let sinceMidnight = minutes - (minutes / minutesPerDay).rounded(.down) * minutesPerDay
        let seconds = Int(sinceMidnight * Seconds.perMinute, clampedTo: 0...Int(Seconds.perDay))
        return ClockReading(seconds: seconds).hoursAndMinutesText
    }

    /// How far apart two values are, such as "25 min" for two bedtimes.
    package func sizeText(_ difference: Double) -> String { sizeText(difference, isSigned: false) }

    /// "54 – 62/min", or "22:50 – 23:40".
    package func text(_ range: ClosedRange<Double>) -> String {
        let lower = text(range.lowerBound)
        let number = lower.prefix { $0.isNumber || "-.,".contains($0) }
        return "\(isDerived ? lower : String(number)) – \(text(range.upperBound))"
    }

    /// What an average is of.
    package var averageCaption: String {
        guard kind == .amount else { return say("on average") }
        return isOfNight ? say("a night") : say("a day")
    }

    /// "4/min lower", "20 min later".
    func changeText(_ difference: Double) -> String {
        let size = sizeText(difference)
        guard size != sizeText(0) else { return say("about the same") }
        return switch (kind, difference > 0) {
        case (.amount, true): say("\(size) more")
        case (.amount, false): isCounted ? say("\(size) fewer") : say("\(size) less")
        case (.level, true): say("\(size) higher")
        case (.level, false): say("\(size) lower")
        case (.timeOfDay, true): say("\(size) later")
        case (.timeOfDay, false): say("\(size) earlier")
        }
    }

    /// "more steps", "lower weight".
    func phrase(rising: Bool) -> String {
        switch (kind, rising) {
        case (.amount, true): say("more \(noun)")
        case (.amount, false):
            isCounted && noun.hasSuffix("s") ? say("fewer \(noun)") : say("less \(noun)")
        case (.level, true): say("higher \(noun)")
        case (.level, false): say("lower \(noun)")
        case (.timeOfDay, true): say("later \(noun)")
        case (.timeOfDay, false): say("earlier \(noun)")
        }
    }

    func daysText(_ count: Int) -> String {
        isOfNight ? Localized.nights(count) : Localized.days(count)
    }

    private var isCounted: Bool { unit.symbol == "count" }

    private func sizeText(_ value: Double, isSigned: Bool) -> String {
        if isDerived, let seconds = try? unit.convert(value, to: "s") {
            return Localized.duration(seconds)
        }
        // Half a headache a day means something, and half a step does not.
        let isWhole = kind == .amount && isCounted && abs(value) >= 10
        let number = isWhole ? value.rounded() : value
        return unit.text(isSigned ? number : abs(number))
    }
}

extension Subject {
    package var localTitle: String {
        switch self {
        case .activity: say("Activity")
        case .sleep: say("Sleep")
        case .heart: say("Heart")
        case .body: say("Body")
        case .vitals: say("Breathing and vitals")
        case .mobility: say("Mobility")
        case .nutrition: say("Food and drink")
        case .hearing: say("Hearing")
        case .cycle: say("Cycle and sexual health")
        case .symptoms: say("Symptoms")
        case .mind: say("Mood and medications")
        case .other: say("Other measures")
        }
    }
}

extension DayFigure {
    /// "usually 54 – 62/min".
    package var usualText: String {
        guard let usual else { return say("too early to say what is usual") }
        return say("usually \(measure.text(usual.bounds))")
    }

    /// "unusually high" or "so far"; nil for an ordinary day.
    package var remark: String? {
        switch (unusualSide, measure.kind) {
        case (.high, .timeOfDay): say("unusually late")
        case (.low, .timeOfDay): say("unusually early")
        case (.high, _): say("unusually high")
        case (.low, _): say("unusually low")
        case (nil, _): isFinished || measure.kind != .amount ? nil : say("so far")
        }
    }
}

extension UsualRange {
    package static var explanation: String {
        say(
            """
            Usual is judged by the 60 days before. Of ordinary days, about 2 in 100 fall outside \
            it by chance.
            """)
    }
}

extension [String] {
    /// Japanese has no space after a sentence.
    package var asParagraph: String {
        joined(separator: Audience.current.language == .japanese ? "" : " ")
    }
}
