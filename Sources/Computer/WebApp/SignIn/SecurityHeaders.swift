import HTTPServer
import Preferences

extension Response {
    /// Tells the browser to load nothing but Genki's own files and the person's map tiles, and to
    /// show the answer to no other site.
    func secured(allowing tiles: TileServer? = nil) -> Response {
        var imageSources = "'self'"
        if let tiles {
            // Leaflet fills the place of a tile that it drops with a picture in a data address.
            imageSources += " data: \(tiles.origin)"
        }
        let policy = [
            "default-src 'none'", "script-src 'self'", "style-src 'self'",
            "img-src \(imageSources)",
            "connect-src 'self'", "manifest-src 'self'", "form-action 'self'", "base-uri 'none'",
            "frame-ancestors 'none'",
        ]
        return adding(headers: [
            "Content-Security-Policy": policy.joined(separator: "; "),
            "X-Content-Type-Options": "nosniff",
            "Referrer-Policy": "same-origin",
            "Cache-Control": "no-store",
            "Cross-Origin-Resource-Policy": "same-origin",
        ])
    }
}
