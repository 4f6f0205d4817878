import CSodium

/// Random secrets and their hashes, from libsodium.
package enum Secret {
    private static let randomBytes = 24
    private static let hashBytes = 32
    private static let isReady = sodium_init() >= 0

    /// 192 random bits, as text that is safe in a URL.
    package static func make() -> String {
        precondition(isReady, "libsodium has no source of randomness")
        var bytes = [UInt8](repeating: 0, count: randomBytes)
        randombytes_buf(&bytes, bytes.count)
        // Two digits a byte, and the zero that ends a C string.
        var hex = [UInt8](repeating: 0, count: 2 * bytes.count + 1)
        sodium_bin2hex(&hex, hex.count, bytes, bytes.count)
        return String(decoding: hex.dropLast(), as: UTF8.self)
    }

    /// Takes the same time wherever the two differ.
    package static func matches(_ given: String, _ secret: String) -> Bool {
        sodium_memcmp(hash(given), hash(secret), hashBytes) == 0
    }

    /// BLAKE2b. A random secret is too long to guess, so the hash need not be slow.
    static func hash(_ secret: String) -> [UInt8] {
        let bytes = Array(secret.utf8)
        var digest = [UInt8](repeating: 0, count: hashBytes)
        crypto_generichash(&digest, digest.count, bytes, UInt64(bytes.count), nil, 0)
        return digest
    }
}
