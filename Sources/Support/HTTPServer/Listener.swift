import Foundation
import HealthCore
import Platform

/// A socket that listens. It is made apart from the server, so that its port is known first.
package struct Listener: Sendable {
    /// How many connections may wait to be accepted.
    private static let backlog: Int32 = 256

    let descriptor: Int32
    package let port: Int

    /// - Parameter port: 0 for any that is free.
    package init(host: String, port: Int) throws {
        var hints = addrinfo()
        hints.ai_socktype = Computer.streamSocketType
        hints.ai_flags = AI_NUMERICHOST
        var found: UnsafeMutablePointer<addrinfo>?
        let numericHost = host == "localhost" ? "127.0.0.1" : host
        guard getaddrinfo(numericHost, String(port), &hints, &found) == 0,
            let address = found?.pointee
        else {
            throw HealthError(.invalid, "“\(host)” is not an IP address to listen on.")
        }
        defer { freeaddrinfo(found) }

        descriptor = Computer.streamSocket(family: address.ai_family)
        // Without this, the port stays taken for a minute after the server has stopped.
        var isOn: Int32 = 1
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &isOn, socklen_t(MemoryLayout<Int32>.size))

        var length = address.ai_addrlen
        guard bind(descriptor, address.ai_addr, length) == 0,
            listen(descriptor, Self.backlog) == 0,
            getsockname(descriptor, address.ai_addr, &length) == 0
        else {
            let code: HealthError.Code = errno == EADDRINUSE ? .busy : .invalid
            let error = HealthError.system(code, "Cannot listen on \(host), port \(port)")
            close(descriptor)
            throw error
        }
        // IPv4 and IPv6 addresses have the port in the same place.
        self.port = address.ai_addr.withMemoryRebound(to: sockaddr_in.self, capacity: 1) {
            Int($0.pointee.sin_port.bigEndian)
        }
    }
}
