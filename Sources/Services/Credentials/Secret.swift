import CSodium
import Foundation

/// Random secrets and their hashes, from libsodium.
package enum Secret {
    private static let isReady = sodium_init() >= 0

    /// 192 random bits, as text that is safe in a URL.
    package static func make() -> String {
        precondition(isReady, "libsodium has no source of randomness")
        var bytes = [UInt8](repeating: 0, count: 24)
        randombytes_buf(&bytes, bytes.count)
        return bytes.map { String(format: "%02x", $0) }.joined()
    }

    /// BLAKE2b. A random secret is too long to guess, so the hash need not be slow.
    static func hash(_ secret: String) -> [UInt8] {
        var digest = [UInt8](repeating: 0, count: 32)
        crypto_generichash(
            &digest, digest.count, Array(secret.utf8), UInt64(secret.utf8.count), nil, 0)
        return digest
    }

    /// Takes the same time wherever the two differ.
    package static func matches(_ given: String, _ secret: String) -> Bool {
        sodium_memcmp(hash(given), hash(secret), 32) == 0
    }
}
