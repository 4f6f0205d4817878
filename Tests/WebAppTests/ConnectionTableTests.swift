import Testing

@testable import HTTPServer

struct ConnectionTableTests {
    private let newcomer: Int32 = 1000

    /// Sockets are numbered from 0, oldest first.
    private func fullTable(phase: (Int32) -> ConnectionTable.Phase) -> ConnectionTable {
        var table = ConnectionTable()
        for socket in 0..<Int32(ConnectionTable.keptLimit) {
            #expect(table.open(socket) == nil)
            #expect(table.advance(socket, to: phase(socket)) == nil)
        }
        return table
    }

    private func stream(of holder: String, limit: Int) -> ConnectionTable.Phase {
        .streaming(StreamQuota(holder: holder, limit: limit))
    }

    @Test func `a newcomer displaces the longest waiting, and no admitted request`() {
        let admitted = [.answering, .transferring, stream(of: "a", limit: 1)]
        var table = fullTable { $0 < admitted.count ? admitted[Int($0)] : .waiting }
        #expect(table.open(newcomer) == 3)
        #expect(table.open(newcomer + 1) == 4)
    }

    @Test func `a closed connection leaves room`() {
        var table = fullTable { _ in .waiting }
        table.close(7)
        #expect(table.open(newcomer) == nil)
    }

    @Test func `among transfers, newcomers displace the most stalled and not each other`() {
        var table = fullTable { _ in .transferring }
        _ = table.advance(0, to: .transferring)
        #expect(table.open(newcomer) == 1)
        #expect(table.open(newcomer + 1) == 2)
    }

    @Test func `a dropped connection does not come back`() {
        var table = fullTable { _ in .waiting }
        #expect(table.open(newcomer) == 0)
        _ = table.advance(0, to: .transferring)
        table.close(newcomer)
        #expect(table.open(newcomer) == nil)
    }

    @Test func `a stream past its holder's limit ends that holder's oldest`() {
        var table = fullTable { _ in .waiting }
        #expect(table.advance(0, to: stream(of: "other", limit: 1)) == nil)
        #expect(table.advance(1, to: stream(of: "own", limit: 1)) == nil)
        #expect(table.advance(2, to: stream(of: "own", limit: 1)) == 1)
    }

    @Test func `past the limit for all streams, whoever has the most loses one`() {
        let limit = Int32(ConnectionTable.streamLimit)
        var table = fullTable { socket in
            guard socket < limit else { return .waiting }
            return stream(of: (5...6).contains(socket) ? "greedy" : "\(socket)", limit: 8)
        }
        #expect(table.advance(limit, to: stream(of: "new", limit: 8)) == 5)
    }
}
