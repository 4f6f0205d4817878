import HealthCore
import Reports
import Walk
import Wording

struct WorkoutsPage: View {
    /// The search form's fields, as they were sent.
    struct Query {
        var text = ""
        var activity = ""
        var from = ""
        var to = ""
        var distance = ""
        var order = WorkoutSearch.Order.newest
        /// The workout that the page before ended with.
        var cursor = ""

        var hasFilters: Bool {
            order != .newest || [activity, from, to, distance].contains { !$0.isEmpty }
        }
    }

    private static let workoutsPerPage = 40

    let report: WorkoutsReport
    var query = Query()

    var body: Markup {
        Layout(title: say("Workouts"), section: .walk) {
            Heading(say("Workouts"), back: MenuSection.walk.back)
            if report.activities.isEmpty {
                Card(say("No workouts yet."), "wide walk") {
                    Note(
                        say("Routes come from workouts on a Watch, or from GPX, TCX and FIT files.")
                    )
                    TypedWalkForm()
                }
            } else {
                Tag.section(["class": "card wide walk"]) { searchForm }
                Tag.section(["class": "card wide walk"]) { results }
            }
        }
    }

    private var searchForm: some View {
        QueryForm("/workouts", submit: say("Search")) {
            InputField(
                title: say("Name, town or note"), name: "search", kind: .search, value: query.text,
                isRequired: false)
            Disclosure(say("Filters and order"), isOpen: query.hasFilters) { filters }
        }
    }

    private var filters: Markup {
        let any = Picker.Option(value: "", title: say("Any"))
        let activities = report.activities.map {
            Picker.Option(value: $0.name, title: $0.localTitle)
        }
        let orders = WorkoutSearch.Order.allCases.map {
            Picker.Option(value: $0.rawValue, title: title(of: $0))
        }
        return Tag.div.fields {
            Picker(
                title: say("Activity"), name: "activity", options: [any] + activities,
                selected: query.activity)
            Picker(
                title: say("Order"), name: "sort", options: orders, selected: query.order.rawValue)
            InputField(
                title: say("From"), name: "from", kind: .date, value: query.from, isRequired: false)
            InputField(
                title: say("To"), name: "to", kind: .date, value: query.to, isRequired: false)
            InputField(
                title: say("At least, \(environment.unit.symbol)"), name: "distance", kind: .number,
                value: query.distance, isRequired: false)
        }
    }

    @HTML private var results: Markup {
        let found = report.found.rows
        let start = found.firstIndex { $0.id.text == query.cursor }.map { $0 + 1 } ?? 0
        let shown = found[start...].prefix(Self.workoutsPerPage)
        if found.isEmpty {
            Note(say("Nothing in the store matches that."))
        } else {
            totals
        }
        WorkoutList(workouts: Array(shown))
        if let last = shown.last, shown.endIndex < found.count {
            LinkButton(title: say("More"), link: link(after: last))
        }
    }

    private var totals: Markup {
        let totals = report.totals
        return Tag.div.figures(["id": "totals"]) {
            Figure(totals.count.grouped, say(totals.count, one: "workout", many: "workouts"))
            if totals.meters > 0 {
                Figure(Localized.distance(totals.meters), say("Distance"))
            }
            Figure(Localized.duration(totals.duration), say("Time"))
            if totals.kilocalories > 0 {
                Figure("\(totals.kilocalories.fixed()) kcal", say("Energy"))
            }
        }
    }

    private func link(after workout: WorkoutEntry) -> Link {
        """
        /workouts?search=\(query.text)&activity=\(query.activity)&from=\(query.from)&to=\(query.to)\
        &distance=\(query.distance)&sort=\(query.order.rawValue)&before=\(workout.id.text)
        """
    }

    private func title(of order: WorkoutSearch.Order) -> String {
        switch order {
        case .newest: say("Newest first")
        case .oldest: say("Oldest first")
        case .farthest: say("Farthest first")
        case .longest: say("Longest time first")
        case .fastest: say("Fastest first")
        }
    }
}
