public struct AccessibilityChildBehavior: Hashable, Sendable {
    fileprivate let keepsWords: Bool

    public static let ignore = AccessibilityChildBehavior(keepsWords: false)
    public static let combine = AccessibilityChildBehavior(keepsWords: true)
}

public struct AccessibilityTraits: Sendable {
    public static let isHeader = AccessibilityTraits()
}

// An outline is what VoiceOver would read, so these change it.
extension View {
    public func accessibilityElement(children: AccessibilityChildBehavior = .ignore) -> some View {
        Drawn { context in
            let words = context.words(of: self)
            return [Node("", children.keepsWords ? words : "")]
        }
    }

    public func accessibilityLabel<S: StringProtocol>(_ label: S) -> some View {
        changingNodes { $0.text = String(label) }
    }

    public func accessibilityValue<S: StringProtocol>(_ value: S) -> some View {
        changingNodes { $0.value = String(value) }
    }

    public func accessibilityHidden(_ hidden: Bool) -> some View {
        Drawn { hidden ? [] : $0.draw(self) }
    }

    public func accessibilityAddTraits(_ traits: AccessibilityTraits) -> some View { self }

    private func changingNodes(_ change: @escaping (inout Node) -> Void) -> some View {
        Drawn { context in
            context.draw(self).map { node in
                var node = node
                change(&node)
                return node
            }
        }
    }
}
