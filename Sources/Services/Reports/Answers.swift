import Caffeine
import Foundation
import GenkiStore
import HealthJSON
import JSONText
import Walk

// The JSON that the command line and the HTTP API both answer with.

extension TypeInventory {
    package func json(in calendar: HealthCalendar) -> JSON {
        [
            "type": type.identifier, "count": count, "first": calendar.isoText(first),
            "last": calendar.isoText(last),
            "name": type.name,
        ]
    }
}

extension Changes {
    package func json(in calendar: HealthCalendar) throws -> JSON {
        [
            "added": try added.map { try $0.json(in: calendar) },
            "deleted": deleted.map { ["uuid": $0.id.text, "type": $0.type.identifier] as JSON },
            "anchor": anchor.description, "hasMore": hasMore,
        ]
    }
}

extension CaffeineModel {
    package var json: JSON {
        let bedtime = curve.bedtime(after: now)
        return [
            "milligrams": milligrams, "cupsToday": cupsToday,
            "level": Band(milligrams: milligrams).rawValue,
            "cupsLevel": Band(cups: cupsToday).rawValue,
            "at": curve.calendar.isoText(now.wholeSecond),
            "bedtime": curve.calendar.isoText(bedtime),
            "bedtimeMilligrams": curve.milligrams(at: bedtime),
            "bedtimeTarget": curve.settings.bedtimeTarget,
            "halfLifeHours": curve.settings.halfLifeHours,
        ]
    }
}

extension WalkModel {
    package func json(on date: Day) -> JSON {
        let day = history[date]
        func figures(_ total: WalkTotal) -> JSON {
            ["distance": total.distance, "steps": total.steps, "time": total.time]
        }
        return [
            "date": date, "distance": day.total.distance, "steps": day.total.steps,
            "goal": day.goal,
            "lifetimeDistance": history.lifetime.distance ?? 0,
            "strideLength": history.stride?.meters, "coins": record.ledger.balance,
            "time": day.total.time,
            "estimated": day.total.isEstimated,
            "strideBasis": history.stride?.basis.rawValue, "streak": history.streak(on: date),
            "longestStreak": history.longestStreak?.count ?? 0,
            "week": figures(history.week(of: date)), "month": figures(history.month(of: date)),
            "year": figures(history.year(of: date)),
        ]
    }
}
