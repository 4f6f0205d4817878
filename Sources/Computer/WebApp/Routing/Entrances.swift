import Foundation
import HTTPServer
import HealthCore
import HealthJSON
import Platform

extension Route {
    /// What a page needs besides its HTML: its files, its events, and the way back for a sheet's answer.
    static let entrances: [Route] = [
        Route("GET", "/assets/{name}", .anyone) { call in
            guard let bytes = ownAssets[call.argument] else {
                return try debianAsset(call.argument)
            }
            return Response(type: mediaType(of: call.argument), .bytes(bytes))
        },
        Route("GET", "/events", .person) { call in
            let (site, request, environment) = (call.site, call.request, call.environment)
            let events = Response.Body.events { @MainActor events in
                await site.tabs.serve(
                    Tab(events: events, environment: environment), id: request["tab"] ?? ""
                ) {
                    (try? await site.authorize(request, for: .person)) == nil
                        ? nil : try? await site.environment(for: request).0
                }
            }
            return Response(type: "text/event-stream", events)
        },
        Route("POST", "/sheets/{number}", .person) { call in
            let form = Form(fields: call.request.form)
            call.tab?.answer(
                sheet: Int(call.argument) ?? 0, with: form["choice"] == nil ? nil : form)
            return Response(204)
        },
    ]

    private static let ownAssets = [
        "genki.css": PackageResources.genki_css, "app.js": PackageResources.app_js,
        "live.js": PackageResources.live_js,
        "page.js": PackageResources.page_js,
        "charts.js": PackageResources.charts_js, "maps.js": PackageResources.maps_js,
        "upload.js": PackageResources.upload_js, "load.js": PackageResources.load_js,
        "icon.svg": PackageResources.icon_svg, "icon.png": PackageResources.icon_png,
        "manifest.json": PackageResources.manifest_json,
    ]

    /// Chart.js and Leaflet are Debian's. The tarball carries its own copies beside the program.
    private static func debianAsset(_ name: String) throws -> Response {
        guard
            let path = [
                "chart.js": "chart.js/chart.min.js", "leaflet.js": "leaflet/leaflet.min.js",
                "leaflet.css": "leaflet/leaflet.css",
            ][name]
        else {
            throw Problem(404, "There is no such file.")
        }
        let folders = [
            "/usr/share/javascript", Computer.programFolder + "/../share/genki/javascript",
        ]
        guard let file = folders.lazy.compactMap({ try? File(reading: "\($0)/\(path)") }).first
        else {
            throw Problem(
                404, "Charts and maps need the packages libjs-chart.js and libjs-leaflet.")
        }
        var response = Response(type: mediaType(of: name), .file(file))
        response.headers["Cache-Control"] = "max-age=86400"
        return response
    }

    private static func mediaType(of name: String) -> String {
        let types = [
            "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
            "svg": "image/svg+xml",
            "png": "image/png",
        ]
        return types[URL(filePath: name).pathExtension] ?? "application/manifest+json"
    }
}
