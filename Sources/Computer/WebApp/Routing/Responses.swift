import HTTPServer
import JSONText

extension Response {
    static func html(_ text: String, status: Status = .ok) -> Response {
        Response(status, type: "text/html; charset=utf-8", text: text)
    }

    static func json(_ json: JSON, status: Status = .ok) -> Response {
        Response(status, type: "application/json", text: json.text)
    }

    static func events(
        within quota: StreamQuota, _ produce: @escaping @Sendable (EventStream) async -> Void
    ) -> Response {
        var response = Response(type: "text/event-stream", body: .events(produce))
        response.streamQuota = quota
        return response
    }

    static func redirect(to link: Link) -> Response {
        Response(.seeOther).adding(headers: ["Location": link.address])
    }

    /// Makes the browser save the body as a file.
    func download(as name: String) -> Response {
        let safeName = name.filter {
            $0.isASCII && ($0.isLetter || $0.isNumber || ".-".contains($0))
        }
        return adding(headers: ["Content-Disposition": "attachment; filename=\"\(safeName)\""])
    }
}
