import GenkiStore
import HTTPServer

extension Page {
    /// Every view in each of its states, from fakes. It touches no store.
    static var gallery: Page {
        Page(
            routes: [
                .get("/gallery") { call in
                    .html(Fakes.environment(call.environment.language).render { GalleryPage() })
                },
                .get("/gallery/{name}") { call in
                    guard let specimen = Specimen.all.first(where: { $0.name == call.argument })
                    else {
                        throw HealthError(.notFound, "The gallery has no such view.")
                    }
                    return .html(try specimen.html(in: call.environment.language))
                },
            ],
            // These belong to no one page.
            specimens: [
                Specimen("importing") {
                    Layout(title: say("Import"), section: .today) {
                        Heading(say("Import"))
                        ImportCard(isFirst: true, progress: 0.6)
                    }
                },
                Specimen("error") {
                    NoticePage(
                        title: say("That did not work"),
                        advice: say(message: "There is no such workout."),
                        section: .today)
                },
                Specimen(dialog: "welcome") { Welcome() },
                Specimen(dialog: "error") {
                    ErrorNotice(problem: Problem(.unprocessableContent, "The body is empty."))
                },
                Specimen(dialog: "confirm") {
                    Confirmation(
                        question: say("Delete this sample?"), detail: "62.5 kg", verb: say("Delete")
                    )
                },
                Specimen(dialog: "import") { ImportSummary(report: ImportReport()) },
                Specimen(dialog: "permission") {
                    PermissionSheet(request: Fakes.authorizationRequest)
                },
            ])
    }
}

extension Specimen {
    static var all: [Specimen] { Page.all.flatMap(\.specimens) }

    /// A dialog over an empty page.
    init(dialog name: String, make: @escaping () -> any DialogSheet) {
        self.init("dialog-" + name) {
            let dialog = make().dialog
            return Layout(title: dialog.title, section: .today) {
                Heading(dialog.title)
                dialog
            }
        }
    }

    func html(in language: Language) throws -> String {
        try Fakes.environment(language).render { try make().body }
    }
}

private struct GalleryPage: View {
    var body: Markup {
        Layout(title: "Gallery", section: .settings) {
            Heading("Gallery")
            Tag.section(["class": "card wide"]) {
                Tag.ul.rows {
                    for specimen in Specimen.all {
                        ListRow(specimen.name, link: "/gallery/\(specimen.name)")
                    }
                }
            }
        }
    }
}
