/// An entry of the menu. Every page belongs to one.
enum MenuSection: String, CaseIterable {
    case today, walk, caffeine, health, settings

    var link: Link {
        self == .today ? "/" : "/\(rawValue)"
    }

    var title: String {
        switch self {
        case .today: say("Today")
        case .walk: say("Walk")
        case .caffeine: say("Caffeine")
        case .health: say("Health")
        case .settings: say("Settings")
        }
    }

    /// The way back from a page below this section's own.
    var back: Heading.Back { Heading.Back(link: link, title: title) }

    /// A path in a square of 24.
    var icon: String {
        switch self {
        case .today:
            "M12 3a9 9 0 1 0 9 9M12 7.5a4.5 4.5 0 1 0 4.5 4.5"
        case .walk:
            """
            M13 4.5a.6.6 0 1 0 .01 0M7 12l1-3 4-1 2 3 3 1M12 8l-1.5 6 3.5 3v4\
            M10.5 14l-1 4-2.5 3
            """
        case .caffeine:
            "M4 9h13v5a6 6 0 0 1-6 6h-1a6 6 0 0 1-6-6zM17 10h1a3 3 0 0 1 0 6h-1.5M8 3v3M13 3v3"
        case .health:
            "M12 20C5 15 3 12 3 8.5A4.5 4.5 0 0 1 12 7a4.5 4.5 0 0 1 9 1.5C21 12 19 15 12 20z"
        case .settings:
            "M4 7h9M19 7h1M4 17h1M11 17h9M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0"
        }
    }
}
