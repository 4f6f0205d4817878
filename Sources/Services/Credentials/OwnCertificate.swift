import CSodium
import Foundation
import HealthCore
import Platform

/// A certificate that the server makes for itself. Nobody vouches for it, so the pairing code
/// carries its hash.
package struct OwnCertificate: Sendable {
    private static let fileName = "certificate.pem"
    /// A new one would unpair every phone.
    private static let daysValid = 36_500

    /// The key and then the certificate, as PEM.
    package let text: String
    /// The certificate's SHA-256, in hexadecimal.
    package let hash: String

    /// Makes it where the store's folder has none yet.
    package init(in folder: URL) throws {
        let file = folder.appending(path: Self.fileName)
        if !FileManager.default.fileExists(atPath: file.path) {
            // The folder is its owner's alone, and so the key never lies open.
            try Drafts.withFolder(in: folder.path) { drafts in
                let draft = "\(drafts)/\(Self.fileName)"
                _ = FileManager.default.createFile(
                    atPath: draft, contents: try Self.make(), attributes: [.posixPermissions: 0o600]
                )
                try FileManager.default.moveItem(atPath: draft, toPath: file.path)
            }
        }
        text = try String(contentsOf: file, encoding: .utf8)
        let body = text.firstMatch(of: /-----BEGIN CERTIFICATE-----([^-]+)-----END/)?.1 ?? ""
        guard let bytes = Data(base64Encoded: String(body), options: .ignoreUnknownCharacters),
            !bytes.isEmpty
        else {
            throw HealthError(.unreadableFile, "\(file.path) is damaged.")
        }
        var digest = [UInt8](repeating: 0, count: crypto_hash_sha256_bytes())
        crypto_hash_sha256(&digest, Array(bytes), UInt64(bytes.count))
        hash = digest.map { String(format: "%02x", $0) }.joined()
    }

    private static func make() throws -> Data {
        let openSSL = Process()
        let output = Pipe()
        openSSL.executableURL = URL(filePath: "/usr/bin/env")
        openSSL.arguments = [
            "openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=Genki",
            "-days", String(daysValid), "-keyout", "/dev/stdout",
        ]
        openSSL.standardOutput = output
        openSSL.standardError = FileHandle.nullDevice
        try openSSL.run()
        let text = try output.fileHandleForReading.readToEnd()
        openSSL.waitUntilExit()
        guard let text, openSSL.terminationStatus == 0 else {
            throw HealthError(.storage, "Making a certificate needs the program openssl.")
        }
        return text
    }
}
