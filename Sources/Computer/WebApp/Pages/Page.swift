/// A page of the web app, as the rest of it sees one: its routes, and its states for the gallery.
///
/// Each page has a folder beside this file, and a line in ``all``.
@MainActor
struct Page {
    static let all: [Page] = [
        .today, .walk, .caffeine, .health, .sampleType, .measure, .pressure, .day, .compare, .sleep,
        .load, .year, .doctorReport, .records, .diaries, .rings, .workouts, .settings,
        .phone, .data, .gallery,
    ]

    /// Where two routes match a path, the one that comes first in ``all`` is taken.
    let routes: [Route]
    let specimens: [Specimen]
}

/// A view in one of its states, made from fakes.
@MainActor
struct Specimen {
    let name: String
    /// It runs in the gallery's environment, so that the view's words are in the right language.
    let make: () throws -> any View

    init(_ name: String, make: @escaping () throws -> any View) {
        self.name = name
        self.make = make
    }
}
