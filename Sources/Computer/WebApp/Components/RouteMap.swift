/// A map, which `maps.js` draws once it has fetched the lines.
struct RouteMap: View {
    let lines: Link

    var body: Markup {
        Tag.div.map.link("data-routes", to: lines)([
            "data-tiles": environment.tiles?.address, "role": "region", "aria-label": say("Map"),
            "data-loading": say("Loading…"),
        ])
    }
}
