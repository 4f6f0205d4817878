import HTTPServer
import HealthCore
import HealthJSON
import JSONText

/// A failure as HTTP tells it.
struct Problem: Error, CustomStringConvertible {
    private static let titles = [
        400: "Bad Request", 401: "Unauthorized", 403: "Forbidden", 404: "Not Found",
        405: "Method Not Allowed",
        413: "Content Too Large", 421: "Misdirected Request",
        422: "Unprocessable Content", 429: "Too Many Requests", 500: "Internal Server Error",
        503: "Service Unavailable",
    ]

    let status: Int
    let description: String
    var headers: [String: String] = [:]

    init(_ status: Int, _ detail: String, headers: [String: String] = [:]) {
        (self.status, description, self.headers) = (status, detail, headers)
    }

    init(_ error: any Error) {
        switch (error, (error as? HealthError)?.code) {
        case (let problem as Problem, _): self = problem
        case (_, .invalid?), (_, .incompatibleUnits?): self.init(422, "\(error)")
        case (_, .unreadableFile?):
            self.init(
                422,
                "\(error)"
                    + ((error as? HealthError)?.remedy == .keepPartial
                        ? " ?partial=true keeps what can be read." : ""))
        case (_, .notAuthorized?): self.init(403, "\(error)")
        case (_, .notFound?): self.init(404, "\(error)")
        case (_, .busy?): self.init(503, "\(error)", headers: ["Retry-After": "10"])
        default: self.init(500, "\(error)")
        }
    }

    /// An RFC 9457 problem document.
    var document: Response {
        let json: JSON = [
            "type": "about:blank", "title": Self.titles[status], "status": status,
            "detail": description,
        ]
        return adding(to: Response(status, type: "application/problem+json", text: json.text))
    }

    @MainActor func page(in environment: Environment, isSignedIn: Bool) -> Response {
        let html = environment.render {
            if status == 401 {
                NoticePage(
                    title: say("Sign in to Genki"),
                    advice: say("To sign in again, open the link that `genki serve` prints."))
            } else {
                NoticePage(
                    title: status == 404 ? say("There is nothing here") : say("That did not work"),
                    advice: description,
                    section: isSignedIn ? .today : nil)
            }
        }
        return adding(to: .html(html, status: status))
    }

    private func adding(to response: Response) -> Response {
        var response = response
        response.headers.merge(headers) { $1 }
        return response
    }
}
