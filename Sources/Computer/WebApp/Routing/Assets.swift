import Foundation
import HTTPServer
import HealthCore
import Platform

extension Route {
    static let assets = [
        Route("GET", "/assets/{name}", .anyone) { try Assets.response(for: $0.argument) }
    ]
}

/// Styles, scripts and icons.
private enum Assets {
    /// Built into the program. Package.swift lists them too.
    private static let own = [
        "app.js": PackageResources.app_js,
        "charts.js": PackageResources.charts_js,
        "copying.js": PackageResources.copying_js,
        "genki.css": PackageResources.genki_css,
        "icon.png": PackageResources.icon_png,
        "icon.svg": PackageResources.icon_svg,
        "insights.css": PackageResources.insights_css,
        "live.js": PackageResources.live_js,
        "load.js": PackageResources.load_js,
        "manifest.json": PackageResources.manifest_json,
        "maps.js": PackageResources.maps_js,
        "page.js": PackageResources.page_js,
        "records.css": PackageResources.records_css,
        "upload.js": PackageResources.upload_js,
    ]
    /// Chart.js and Leaflet are Debian's.
    private static let libraryPaths = [
        "chart.js": "chart.js/chart.min.js",
        "leaflet.js": "leaflet/leaflet.min.js",
        "leaflet.css": "leaflet/leaflet.css",
    ]
    /// The tarball carries its own copies beside the program.
    private static let libraryFolders = [
        "/usr/share/javascript", Computer.programFolder + "/../share/genki/javascript",
    ]
    private static let mediaTypes = [
        "css": "text/css; charset=utf-8", "js": "text/javascript; charset=utf-8",
        "svg": "image/svg+xml", "png": "image/png", "json": "application/manifest+json",
    ]
    private static let libraryCaching = "max-age=\(Int(Seconds.perDay))"

    static func response(for name: String) throws -> Response {
        let type = mediaTypes[URL(filePath: name).pathExtension]
        if let bytes = own[name] { return Response(type: type, body: .bytes(bytes)) }
        guard let path = libraryPaths[name] else {
            throw Problem(.notFound, "There is no such file.")
        }
        for folder in libraryFolders {
            if let file = try? File(reading: "\(folder)/\(path)") {
                return Response(type: type, body: .file(file)).adding(headers: [
                    "Cache-Control": libraryCaching
                ])
            }
        }
        throw Problem(
            .notFound, "Charts and maps need the packages libjs-chart.js and libjs-leaflet.")
    }
}
