import Insights

/// A row with a measure's value on a day, and what is usual.
struct FigureRow: View {
    let figure: DayFigure
    /// With it the row names its day, and leads there and not to the measure.
    var leadsToDay = false

    var body: Markup {
        let measure = figure.measure
        let date = leadsToDay ? Localized.fullDate(figure.day) : nil
        let note = [date, figure.usualText].compactMap(\.self).joined(separator: " · ")
        let link = leadsToDay ? figure.day.link : measure.link.showing(.month, around: figure.day)
        ListRow(measure.localTitle, note, link: link) {
            Tag.b(measure.text(figure.value))
            if let remark = figure.remark {
                Tag.small(["class": figure.unusualSide == nil ? nil : "unusual"]) { remark }
            }
        }
    }
}
