import HTTPServer

extension Route {
    /// Answers to HEAD for addresses whose GET does work that nobody should start by asking.
    /// Everywhere else the GET's handler runs, and the server leaves out the body.
    static let heads = [
        Route("HEAD", "/settings/backup", .person) { call in
            Response(type: "application/vnd.sqlite3", body: .unmade)
                .download(as: "genki-\(call.environment.today).sqlite")
        }
    ]
}
