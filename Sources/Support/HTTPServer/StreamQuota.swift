/// How many streams of events someone may have open. One more ends their oldest, whose client has
/// most likely gone.
package struct StreamQuota: Hashable, Sendable {
    let holder: String
    let limit: Int

    package init(holder: String, limit: Int) {
        self.holder = holder
        self.limit = limit
    }
}
