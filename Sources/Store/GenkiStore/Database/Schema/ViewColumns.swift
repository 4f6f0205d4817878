/// What the views of all formats write alike. Released formats use it, so it never changes.
enum ViewColumns {
    static func isoText(_ moment: String) -> String {
        let secondsFrom1970To2001 = 978_307_200
        return "strftime('%Y-%m-%dT%H:%M:%SZ', \(moment) + \(secondsFrom1970To2001), 'unixepoch')"
    }

    /// `SampleKey.uuid` in SQL. That type says which bits are which.
    static var uuid: String {
        let startRoundedDown = "CAST(start AS INTEGER) - (start < CAST(start AS INTEGER))"
        let typeAndStart = "((type.hash << 39) | (\(startRoundedDown) + (1 << 36)))"
        return """
            printf('%08x-%04x-8%03x-%04x-%012x',
                \(typeAndStart) >> 29,
                (\(typeAndStart) >> 13) & 65535,
                (\(typeAndStart) >> 1) & 4095,
                32768 | ((\(typeAndStart) & 1) << 13) | (tag >> 48),
                tag & 281474976710655)
            """
    }
}
