import Foundation
import HealthCore
import Platform

/// A socket that listens. It is made apart from the server, so that its port is known first.
package struct Listener: Sendable {
    let descriptor: Int32
    package let port: Int

    package init(host: String, port: Int) throws {
        var (hints, found): (addrinfo, UnsafeMutablePointer<addrinfo>?) = (addrinfo(), nil)
        (hints.ai_socktype, hints.ai_flags) = (Computer.streamSocketType, AI_NUMERICHOST)
        guard
            getaddrinfo(host == "localhost" ? "127.0.0.1" : host, String(port), &hints, &found)
                == 0,
            let address = found?.pointee
        else {
            throw HealthError(.invalid, "“\(host)” is not an IP address to listen on.")
        }
        defer { freeaddrinfo(found) }
        descriptor = Computer.streamSocket(family: address.ai_family)
        var (yes, length): (Int32, socklen_t) = (1, address.ai_addrlen)
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &yes, 4)
        guard bind(descriptor, address.ai_addr, length) == 0, listen(descriptor, 256) == 0,
            getsockname(descriptor, address.ai_addr, &length) == 0
        else {
            let error = HealthError.system(
                errno == EADDRINUSE ? .busy : .invalid, "Cannot listen on \(host), port \(port)")
            close(descriptor)
            throw error
        }
        // IPv4 and IPv6 addresses have the port in the same place.
        self.port = address.ai_addr.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
            Int($0.pointee.sin_port.bigEndian)
        }
    }

    /// This computer's IPv4 addresses on its networks, those typical of a home first.
    package static func networkAddresses() -> [String] {
        var first: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&first) == 0, let first else { return [] }
        defer { freeifaddrs(first) }
        let addresses = sequence(first: first) { $0.pointee.ifa_next }.compactMap(
            \.pointee.ifa_addr
        ).filter {
            $0.pointee.sa_family == AF_INET
        }
        return addresses.map { text(of: $0) }.filter { !$0.hasPrefix("127.") }.sorted {
            $0.hasPrefix("192.168.") && !$1.hasPrefix("192.168.")
        }
    }

    static func text(of address: UnsafePointer<sockaddr>) -> String {
        var name = [CChar](repeating: 0, count: 64)
        let length =
            address.pointee.sa_family == AF_INET
            ? MemoryLayout<sockaddr_in>.size : MemoryLayout<sockaddr_in6>.size
        getnameinfo(address, socklen_t(length), &name, 64, nil, 0, NI_NUMERICHOST)
        return String(decoding: name.prefix { $0 != 0 }.map(UInt8.init(bitPattern:)), as: UTF8.self)
    }
}
