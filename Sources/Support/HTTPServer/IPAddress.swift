import Foundation

package enum IPAddress {
    /// This computer's IPv4 addresses on its networks, those typical of a home first.
    package static func ofThisComputer() -> [String] {
        var first: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&first) == 0, let first else { return [] }
        defer { freeifaddrs(first) }

        var addresses: [String] = []
        for interface in sequence(first: first, next: { $0.pointee.ifa_next }) {
            if let address = interface.pointee.ifa_addr, address.pointee.sa_family == AF_INET {
                addresses.append(text(of: address))
            }
        }
        let atHome = addresses.filter { $0.hasPrefix("192.168.") }
        let others = addresses.filter { !atHome.contains($0) && !isLoopback($0) }
        return atHome + others
    }

    /// Whether only this computer can reach a host.
    package static func isLoopback(_ host: String) -> Bool {
        host.hasPrefix("127.") || host == "::1" || host == "localhost"
    }

    /// Whether listening on a host means listening on every address.
    package static func isWildcard(_ host: String) -> Bool {
        host == "0.0.0.0" || host == "::"
    }

    package static func isValid(_ text: String) -> Bool {
        var address = in6_addr()
        return inet_pton(AF_INET, text, &address) == 1 || inet_pton(AF_INET6, text, &address) == 1
    }

    static func text(of address: UnsafePointer<sockaddr>) -> String {
        let isVersion4 = address.pointee.sa_family == AF_INET
        let size = isVersion4 ? MemoryLayout<sockaddr_in>.size : MemoryLayout<sockaddr_in6>.size
        var name = [CChar](repeating: 0, count: Int(NI_MAXHOST))
        getnameinfo(address, socklen_t(size), &name, socklen_t(name.count), nil, 0, NI_NUMERICHOST)
        return name.withUnsafeBytes { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }
}
