extension Tag {
    // The document
    static let html = Tag("html")
    static let head = Tag("head")
    static let title = Tag("title")
    static let meta = Tag("meta", isVoid: true)
    static let link = Tag("link", isVoid: true)
    static let script = Tag("script")
    static let body = Tag("body")
    static let main = Tag("main")

    // Sections and text
    static let section = Tag("section")
    static let header = Tag("header")
    static let nav = Tag("nav")
    static let div = Tag("div")
    static let h1 = Tag("h1")
    static let h2 = Tag("h2")
    static let p = Tag("p")
    static let a = Tag("a")
    static let b = Tag("b")
    static let span = Tag("span")
    static let small = Tag("small")
    static let code = Tag("code")
    static let pre = Tag("pre")

    // Lists and tables
    static let ul = Tag("ul")
    static let ol = Tag("ol")
    static let li = Tag("li")
    static let table = Tag("table")
    static let thead = Tag("thead")
    static let tbody = Tag("tbody")
    static let tr = Tag("tr")
    static let th = Tag("th")
    static let td = Tag("td")

    // Controls
    static let form = Tag("form")
    static let label = Tag("label")
    static let input = Tag("input", isVoid: true)
    static let button = Tag("button")
    static let textarea = Tag("textarea")
    static let select = Tag("select")
    static let option = Tag("option")
    static let progress = Tag("progress")
    static let details = Tag("details")
    static let summary = Tag("summary")
    static let dialog = Tag("dialog")

    // Pictures
    static let canvas = Tag("canvas")
    static let svg = Tag("svg")
    static let path = Tag("path")
    static let circle = Tag("circle")
    static let rect = Tag("rect")
    static let text = Tag("text")
}
