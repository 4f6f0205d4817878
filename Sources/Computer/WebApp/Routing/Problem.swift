import HTTPServer
import HealthCore
import JSONText
import Wording

/// A failure as HTTP tells it.
struct Problem: Error, CustomStringConvertible {
    /// How many seconds a client should wait for a busy store.
    private static let busyWait = "10"

    let status: Status
    /// The cause, without the remedy.
    let description: String
    private var headers: [String: String]
    private var remedy: Remedy?

    init(_ status: Status, _ cause: String, headers: [String: String] = [:]) {
        self.status = status
        description = cause
        self.headers = headers
    }

    init(_ error: any Error) {
        if let problem = error as? Problem {
            self = problem
        } else if let error = error as? HealthError {
            self.init(Status(for: error.code), error.description)
            remedy = error.remedy
            headers["Retry-After"] = error.code == .busy ? Self.busyWait : nil
        } else {
            self.init(.internalServerError, "\(error)")
        }
    }

    static func tooLarge(_ limit: String) -> Problem {
        Problem(.unprocessableContent, "That would be more than \(limit). Ask for a shorter span.")
    }

    /// The cause, and what a program can do about it.
    var apiText: String {
        [description, remedy?.apiText].compactMap(\.self).joined(separator: " ")
    }

    /// The cause, and what the person at the browser can do about it.
    var pageText: String {
        let sentences = [description, remedy?.pageText].compactMap(\.self)
        return sentences.map { say(message: $0) }.joined(separator: " ")
    }

    /// An RFC 9457 problem document.
    var document: Response {
        let json: JSON = [
            "type": "about:blank", "title": status.title, "status": status.rawValue,
            "detail": apiText,
        ]
        return Response(status, type: "application/problem+json", text: json.text).adding(
            headers: headers)
    }

    @MainActor func page(in environment: Environment, isSignedIn: Bool) -> Response {
        let html = environment.render {
            if status == .unauthorized {
                NoticePage(
                    title: say("Sign in to Genki"),
                    advice: say("To sign in again, open the link that `genki serve` prints."))
            } else {
                let title =
                    status == .notFound ? say("There is nothing here") : say("That did not work")
                NoticePage(title: title, advice: pageText, section: isSignedIn ? .today : nil)
            }
        }
        return Response.html(html, status: status).adding(headers: headers)
    }
}

extension Status {
    fileprivate init(for code: HealthError.Code) {
        switch code {
        case .invalid, .incompatibleUnits, .unreadableFile: self = .unprocessableContent
        case .notAuthorized: self = .forbidden
        case .notFound: self = .notFound
        case .busy: self = .serviceUnavailable
        default: self = .internalServerError
        }
    }

    /// "Bad Request". The cases are named as the standard names the statuses.
    fileprivate var title: String { "\(self)".spelledOut.capitalized }
}
