/// HealthKit numbers the kinds, labels and associations from 1.
extension StateOfMind {
    private static let knownLabels = [
        "amazed", "amused", "angry", "anxious", "ashamed", "brave", "calm", "content",
        "disappointed", "discouraged", "disgusted", "embarrassed", "excited", "frustrated",
        "grateful", "guilty", "happy", "hopeless", "irritated", "jealous", "joyful", "lonely",
        "passionate", "peaceful", "proud", "relieved", "sad", "scared", "stressed", "surprised",
        "worried", "annoyed", "confident", "drained", "hopeful", "indifferent", "overwhelmed",
        "satisfied",
    ]
    private static let knownAssociations = [
        "community", "currentEvents", "dating", "education", "family", "fitness", "friends",
        "health", "hobbies", "identity", "money", "partner", "selfCare", "spirituality", "tasks",
        "travel", "work", "weather",
    ]
    private static let numberOfDailyMood = 2

    /// A number that HealthKit gains later is kept as its digits.
    package init(kindNumber: Int, valence: Double, labelNumbers: [Int], associationNumbers: [Int]) {
        self.init(
            kind: kindNumber == Self.numberOfDailyMood ? .dailyMood : .momentaryEmotion,
            valence: valence, labels: Self.words(for: labelNumbers, among: Self.knownLabels),
            associations: Self.words(for: associationNumbers, among: Self.knownAssociations))
    }

    package var labelNumbers: [Int] { Self.numbers(of: labels, among: Self.knownLabels) }

    package var associationNumbers: [Int] {
        Self.numbers(of: associations, among: Self.knownAssociations)
    }

    private static func words(for numbers: [Int], among known: [String]) -> [String] {
        numbers.map { (1...known.count).contains($0) ? known[$0 - 1] : String($0) }
    }

    private static func numbers(of words: [String], among known: [String]) -> [Int] {
        words.compactMap(known.firstIndex).map { $0 + 1 }
    }
}
