import Foundation
import Security
import SystemServices

/// Items go to the entitlements' access group, which the Watch app and its complications share.
struct Keychain: SecretStore {
    func secret(named name: String) throws -> Data? {
        var query = item(named: name)
        query[kSecReturnData] = true
        var found: CFTypeRef?
        let status = SecItemCopyMatching(query as CFDictionary, &found)
        if status == errSecItemNotFound { return nil }
        try check(status)
        return found as? Data
    }

    func setSecret(_ secret: Data?, named name: String) throws {
        let item = item(named: name)
        guard let secret else {
            let status = SecItemDelete(item as CFDictionary)
            return try check(status == errSecItemNotFound ? errSecSuccess : status)
        }
        // A sync in the background must be able to read it, and a backup must not have it.
        let content: [CFString: Any] = [
            kSecValueData: secret,
            kSecAttrAccessible: kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly,
        ]
        let status = SecItemUpdate(item as CFDictionary, content as CFDictionary)
        guard status == errSecItemNotFound else { return try check(status) }
        try check(SecItemAdd(item.merging(content) { $1 } as CFDictionary, nil))
    }

    private func item(named name: String) -> [CFString: Any] {
        [kSecClass: kSecClassGenericPassword, kSecAttrService: "Genki", kSecAttrAccount: name]
    }

    private func check(_ status: OSStatus) throws {
        guard status == errSecSuccess else {
            throw NSError(domain: NSOSStatusErrorDomain, code: Int(status))
        }
    }
}
