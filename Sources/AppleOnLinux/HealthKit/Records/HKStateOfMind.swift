import HealthCore

public final class HKStateOfMindType: HKSampleType, @unchecked Sendable {}

extension HKObjectType {
    public static func stateOfMindType() -> HKStateOfMindType {
        HKStateOfMindType(identifier: SampleType.stateOfMind.identifier)
    }
}

public final class HKStateOfMind: HKSample, @unchecked Sendable {
    public enum Kind: Int, Sendable {
        case momentaryEmotion = 1
        case dailyMood
    }

    public enum ValenceClassification: Int, CaseIterable, Sendable {
        case veryUnpleasant = 1
        case unpleasant, slightlyUnpleasant, neutral, slightlyPleasant, pleasant, veryPleasant
    }

    public enum Label: Int, Sendable {
        case amazed = 1
        case amused, angry, anxious, ashamed, brave, calm, content, disappointed, discouraged
        case disgusted, embarrassed, excited, frustrated, grateful, guilty, happy, hopeless
        case irritated, jealous, joyful, lonely, passionate, peaceful, proud, relieved, sad, scared
        case stressed, surprised, worried, annoyed, confident, drained, hopeful, indifferent
        case overwhelmed, satisfied
    }

    public enum Association: Int, Sendable {
        case community = 1
        case currentEvents, dating, education, family, fitness, friends, health, hobbies, identity
        case money, partner, selfCare, spirituality, tasks, travel, work, weather
    }

    private let state: StateOfMind

    init(_ stored: Sample, state: StateOfMind) {
        self.state = state
        super.init(stored)
    }

    public convenience init(
        date: Date, kind: Kind, valence: Double, labels: [Label], associations: [Association],
        metadata: [String: Any]? = nil
    ) {
        precondition(StateOfMind.valences.contains(valence), "A valence is from -1 to 1.")
        let state = StateOfMind(
            kindNumber: kind.rawValue, valence: valence, labelNumbers: labels.map(\.rawValue),
            associationNumbers: associations.map(\.rawValue))
        let sample = Sample(
            new: .stateOfMindType(), .record(.stateOfMind(state)), start: date, end: date,
            device: nil, metadata: metadata)
        self.init(sample, state: state)
    }

    public var kind: Kind { state.kind == .dailyMood ? .dailyMood : .momentaryEmotion }
    public var valence: Double { state.valence }
    public var labels: [Label] { state.labelNumbers.compactMap(Label.init) }
    public var associations: [Association] { state.associationNumbers.compactMap(Association.init) }

    public var valenceClassification: ValenceClassification {
        ValenceClassification.allCases[state.band]
    }
}
