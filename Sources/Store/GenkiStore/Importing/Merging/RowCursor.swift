/// Gives a type's stored rows in the order of their keys.
///
/// It reads a page ahead of the merge's writes, so the merge never meets a row of its own.
struct RowCursor {
    /// A phone's payload needs only a few rows, so the first page is short.
    private static let firstPageSize = 256
    private static let pageSize = 8192

    private let snapshot: Snapshot
    private let type: StoredType
    private var page: [SampleRow] = []
    private var index = 0
    private var isLastPage = false

    init(_ snapshot: Snapshot, type: StoredType, from start: Double) throws {
        self.snapshot = snapshot
        self.type = type
        try loadPage(after: .before(start), size: Self.firstPageSize)
    }

    /// The next row, unless it starts after a moment.
    mutating func next(startingBy limit: Double = .infinity) throws -> SampleRow? {
        if index == page.count {
            guard !isLastPage, let last = page.last else { return nil }
            try loadPage(after: last.key, size: Self.pageSize)
        }
        guard index < page.count, page[index].start <= limit else { return nil }
        defer { index += 1 }
        return page[index]
    }

    private mutating func loadPage(after key: SampleRow.Key, size: Int) throws {
        page = try snapshot.rows(of: type, after: key, limit: size)
        index = 0
        isLastPage = page.count < size
    }
}
