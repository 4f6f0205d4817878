/// A set of moments, kept as sorted stretches that do not touch.
package struct Coverage {
    package private(set) var stretches: [Range<Double>] = []
    /// For each stretch, the length of all before it.
    private var lengthBefore: [Double] = []

    package init() {}

    /// Adds a stretch that starts no earlier than those added before it.
    package mutating func append(_ stretch: Range<Double>) {
        guard !stretch.isEmpty else { return }
        guard let last = stretches.last else {
            lengthBefore.append(0)
            stretches.append(stretch)
            return
        }
        let lastIndex = stretches.count - 1
        if stretch.lowerBound <= last.upperBound {
            stretches[lastIndex] = last.lowerBound..<max(last.upperBound, stretch.upperBound)
        } else {
            lengthBefore.append(lengthBefore[lastIndex] + (last.upperBound - last.lowerBound))
            stretches.append(stretch)
        }
    }

    /// Adds the time of readings that are in order of start.
    mutating func formUnion(_ readings: [Reading]) {
        var union = Coverage()
        var next = 0
        for reading in readings {
            while next < stretches.count, stretches[next].lowerBound <= reading.start {
                union.append(stretches[next])
                next += 1
            }
            union.append(reading.start..<reading.end)
        }
        for stretch in stretches[next...] {
            union.append(stretch)
        }
        self = union
    }

    /// The parts of a stretch that are not in the set.
    func gaps(in stretch: Range<Double>) -> [Range<Double>] {
        var gaps: [Range<Double>] = []
        var start = stretch.lowerBound
        for covered in stretches where covered.overlaps(stretch) {
            if covered.lowerBound > start { gaps.append(start..<covered.lowerBound) }
            start = covered.upperBound
        }
        if start < stretch.upperBound { gaps.append(start..<stretch.upperBound) }
        return gaps
    }

    /// How many seconds of a stretch are in the set.
    package func length(from start: Double, to end: Double) -> Double {
        length(before: end) - length(before: start)
    }

    private func length(before moment: Double) -> Double {
        let index = stretches.partitioningIndex(where: { $0.lowerBound >= moment }) - 1
        guard index >= 0 else { return 0 }
        let stretch = stretches[index]
        return lengthBefore[index] + (min(moment, stretch.upperBound) - stretch.lowerBound)
    }
}
