import Foundation
import HealthCore
import ImportSupport

/// Places a download's dates, and its times that name no zone.
final class WearersClock {
    var zone = WearersZone()

    private let maker: String
    private let job: ImportJob
    private var settledCalendar: HealthCalendar?
    /// Whether another zone would have given other samples.
    private var hasZoneMattered = false

    init(of maker: Maker, job: ImportJob) {
        self.maker = maker.name
        self.job = job
    }

    /// It is settled when it is first needed.
    var calendar: HealthCalendar {
        if let settledCalendar { return settledCalendar }
        let own = job.options.calendar
        let wanted = earlier?.zone ?? shownZone
        // The store's own calendar also knows where the person has moved.
        let other = wanted.flatMap { $0 == own.timeZone ? nil : HealthCalendar(timeZone: $0) }
        settledCalendar = other ?? own
        return other ?? own
    }

    /// A moment that has its offset, or else is by the wearer's clock.
    func local(_ stamp: Timestamp) -> Date {
        if stamp.offset == nil { noteThatZoneMatters() }
        return stamp.date(in: calendar)
    }

    func span(of day: Day) -> Range<Date> {
        noteThatZoneMatters()
        return calendar.span(of: day)
    }

    func night(endingOn day: Day) -> Range<Date> {
        noteThatZoneMatters()
        return Night.start(of: day, in: calendar)..<Night.start(of: day + 1, in: calendar)
    }

    /// Takes the offset of a moment, if it has one, as a sign of where the wearer was.
    func noteOffset(of stamp: Timestamp?) {
        guard let offset = stamp?.offset, let date = stamp?.date else { return }
        zone.note(offset: offset, at: date)
    }

    func finish() {
        job.findings.zone = job.findings.zone ?? shownZone
        if hasZoneMattered || zone.named != nil {
            job.findings.zoneOfLocalTimes = calendar.timeZone
        }
    }

    /// A maker keeps its zone from import to import, since the same night at two moments would be
    /// two nights.
    private var earlier: EarlierZone? {
        job.options.isZoneNamed ? nil : job.options.earlierZones[maker]
    }

    private var shownZone: TimeZone? {
        guard !job.options.isZoneNamed else { return nil }
        // A download may come in several zips, of which only one tells.
        let known = job.findings.zone
        let favourite = earlier?.zone ?? known ?? job.options.calendar.timeZone
        return zone.likeliest(beside: favourite) ?? known
    }

    private func noteThatZoneMatters() {
        defer { hasZoneMattered = true }
        guard !hasZoneMattered, !job.options.isZoneNamed else { return }
        let zoneName = calendar.timeZone.name
        if let earlier, let shownZone, shownZone != earlier.zone {
            job.findings.warn(
                """
                \(maker): the download seems to be from \(shownZone.name), but was read in \
                \(zoneName) as import \(earlier.importNumber) was, so that nothing counts twice. \
                To change that, undo both and import the whole download
                """)
        } else {
            job.findings.warn(
                """
                \(maker): days and times that name no zone were taken for those of \
                \(zoneName). For another, undo this import and give `--tz ZONE`
                """)
        }
    }
}
