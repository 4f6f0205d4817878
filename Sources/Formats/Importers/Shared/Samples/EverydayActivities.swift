import HealthCore

extension WorkoutActivity {
    /// The activity that an app's or a phone's own word means, in any of the languages that Genki
    /// has words for.
    init?(everydayName name: String) {
        let word = name.folded
        if let exact = Self.all.first(where: { $0.name.folded == word }) {
            self = exact
            return
        }
        for (activity, stems) in Self.stems where stems.contains(where: { word.contains($0) }) {
            self = activity
            return
        }
        return nil
    }

    /// Earlier entries win, so that a wheelchair walk is not a walk.
    private static let stems: KeyValuePairs<WorkoutActivity, [String]> = [
        .wheelchairWalkPace: ["wheelchair", "rollstuhl", "fauteuil", "車椅子"],
        .hiking: [
            "hike", "hiking", "wander", "randonn", "senderismo", "escursion", "trekking",
            "vandring", "trilha", "ハイキング", "徒步", "健行", "하이킹", "хайкинг", "поход",
        ],
        .crossCountrySkiing: ["langlauf", "nordicski", "xcski"],
        .cycling: [
            "cycl", "bik", "ride", "radfahren", "rad", "vélo", "bici", "cicl", "fiets", "cykl",
            "サイクリング", "バイク", "骑", "單車", "单车", "사이클", "вело",
        ],
        .walking: [
            "walk", "gehen", "spazier", "marche", "camin", "cammin", "wandel", "gång", "promenad",
            "spacer", "ウォーキング", "步行", "걷기", "ходьба",
        ],
        .running: [
            "run", "jog", "laufen", "course", "correr", "carrera", "corrida", "corsa", "hardlopen",
            "löpning", "bieg", "ランニング", "跑步", "달리기", "бег",
        ],
        .swimming: [
            "swim", "schwimm", "natation", "natación", "nuoto", "zwem", "スイミング", "游泳", "수영",
            "плавание",
        ],
        .functionalStrengthTraining: [
            "functional", "funktionell", "fonctionnel", "funcional", "機能的",
        ],
        .traditionalStrengthTraining: [
            "strength", "weight", "kraft", "musculation", "fuerza", "筋力", "力量",
        ],
        .highIntensityIntervalTraining: ["hiit", "interval", "インターバル"],
        .yoga: ["yoga", "ヨガ", "瑜伽", "요가", "йога"],
        .rowing: ["rowing", "rower", "rudern", "aviron", "ローイング"],
    ]
}
