import HealthCore

extension CategoryValue {
    /// The stage of sleep that an app's word means, in any of the languages that Genki has words
    /// for. An unknown word is kept as it is.
    init(everydaySleepStage name: String) {
        let word = name.folded
        for (stage, words) in Self.sleepStageWords where words.contains(word) {
            self.init(stage)
            return
        }
        self = SampleType.sleepAnalysis.categoryValue(named: name)
    }

    init(_ stage: Night.Stage) {
        self = SampleType.sleepAnalysis.categoryValue(stage.rawValue)
    }

    /// Whether Genki knows the value only by the name that a file gave it.
    var isUnknown: Bool { rawValue < 0 }

    private static let sleepStageWords: KeyValuePairs<Night.Stage, [String]> = [
        .inBed: [
            "inbed", "imbett", "aulit", "encama", "enlacama", "aletto", "nacama", "isängen", "就寝",
            "就寝中", "在床上", "卧床", "躺在床上", "취침", "впостели",
        ],
        .awake: [
            "awake", "wach", "éveil", "éveillé", "despierto", "sveglio", "veglia", "acordado",
            "wakker", "vaken", "覚醒", "清醒", "清醒时间", "비수면", "бодрствование",
        ],
        .asleepCore: [
            "core", "light", "kern", "lent", "léger", "essentiel", "esencial", "ligero",
            "principale", "essencial", "kärn", "コア", "核心", "核心睡眠", "코어", "базовый",
        ],
        .asleepDeep: [
            "deep", "tief", "profond", "profundo", "profondo", "diep", "djup", "深い", "深度", "深度睡眠",
            "深層", "깊은", "глубокий",
        ],
        .asleepREM: ["rem", "paradoxal", "レム", "快速动眼", "快速眼动", "快速动眼睡眠", "快速動眼", "렘", "быстрый"],
        .asleepUnspecified: [
            "asleep", "unspecified", "sleeping", "schlafend", "schlaf", "endormi", "sommeil",
            "dormido", "addormentato", "dormindo", "slaap", "睡眠", "睡眠中", "睡着", "수면", "сон",
        ],
    ]
}
