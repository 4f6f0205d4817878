// Written by Tools/generate-catalog from the tables in Catalog/.

extension WorkoutActivity {
    /// Activity 1.
    public static let americanFootball = WorkoutActivity(1, "americanFootball")
    /// Activity 2.
    public static let archery = WorkoutActivity(2, "archery")
    /// Activity 3.
    public static let australianFootball = WorkoutActivity(3, "australianFootball")
    /// Activity 4.
    public static let badminton = WorkoutActivity(4, "badminton")
    /// Activity 5.
    public static let baseball = WorkoutActivity(5, "baseball")
    /// Activity 6.
    public static let basketball = WorkoutActivity(6, "basketball")
    /// Activity 7.
    public static let bowling = WorkoutActivity(7, "bowling")
    /// Activity 8.
    public static let boxing = WorkoutActivity(8, "boxing")
    /// Activity 9.
    public static let climbing = WorkoutActivity(9, "climbing")
    /// Activity 10.
    public static let cricket = WorkoutActivity(10, "cricket")
    /// Activity 11.
    public static let crossTraining = WorkoutActivity(11, "crossTraining")
    /// Activity 12.
    public static let curling = WorkoutActivity(12, "curling")
    /// Activity 13.
    public static let cycling = WorkoutActivity(13, "cycling")
    /// Activity 14.
    public static let dance = WorkoutActivity(14, "dance")
    /// Activity 15.
    public static let danceInspiredTraining = WorkoutActivity(15, "danceInspiredTraining")
    /// Activity 16.
    public static let elliptical = WorkoutActivity(16, "elliptical")
    /// Activity 17.
    public static let equestrianSports = WorkoutActivity(17, "equestrianSports")
    /// Activity 18.
    public static let fencing = WorkoutActivity(18, "fencing")
    /// Activity 19.
    public static let fishing = WorkoutActivity(19, "fishing")
    /// Activity 20.
    public static let functionalStrengthTraining = WorkoutActivity(20, "functionalStrengthTraining")
    /// Activity 21.
    public static let golf = WorkoutActivity(21, "golf")
    /// Activity 22.
    public static let gymnastics = WorkoutActivity(22, "gymnastics")
    /// Activity 23.
    public static let handball = WorkoutActivity(23, "handball")
    /// Activity 24.
    public static let hiking = WorkoutActivity(24, "hiking")
    /// Activity 25.
    public static let hockey = WorkoutActivity(25, "hockey")
    /// Activity 26.
    public static let hunting = WorkoutActivity(26, "hunting")
    /// Activity 27.
    public static let lacrosse = WorkoutActivity(27, "lacrosse")
    /// Activity 28.
    public static let martialArts = WorkoutActivity(28, "martialArts")
    /// Activity 29.
    public static let mindAndBody = WorkoutActivity(29, "mindAndBody")
    /// Activity 30.
    public static let mixedMetabolicCardioTraining = WorkoutActivity(
        30, "mixedMetabolicCardioTraining")
    /// Activity 31.
    public static let paddleSports = WorkoutActivity(31, "paddleSports")
    /// Activity 32.
    public static let play = WorkoutActivity(32, "play")
    /// Activity 33.
    public static let preparationAndRecovery = WorkoutActivity(33, "preparationAndRecovery")
    /// Activity 34.
    public static let racquetball = WorkoutActivity(34, "racquetball")
    /// Activity 35.
    public static let rowing = WorkoutActivity(35, "rowing")
    /// Activity 36.
    public static let rugby = WorkoutActivity(36, "rugby")
    /// Activity 37.
    public static let running = WorkoutActivity(37, "running")
    /// Activity 38.
    public static let sailing = WorkoutActivity(38, "sailing")
    /// Activity 39.
    public static let skatingSports = WorkoutActivity(39, "skatingSports")
    /// Activity 40.
    public static let snowSports = WorkoutActivity(40, "snowSports")
    /// Activity 41.
    public static let soccer = WorkoutActivity(41, "soccer")
    /// Activity 42.
    public static let softball = WorkoutActivity(42, "softball")
    /// Activity 43.
    public static let squash = WorkoutActivity(43, "squash")
    /// Activity 44.
    public static let stairClimbing = WorkoutActivity(44, "stairClimbing")
    /// Activity 45.
    public static let surfingSports = WorkoutActivity(45, "surfingSports")
    /// Activity 46.
    public static let swimming = WorkoutActivity(46, "swimming")
    /// Activity 47.
    public static let tableTennis = WorkoutActivity(47, "tableTennis")
    /// Activity 48.
    public static let tennis = WorkoutActivity(48, "tennis")
    /// Activity 49.
    public static let trackAndField = WorkoutActivity(49, "trackAndField")
    /// Activity 50.
    public static let traditionalStrengthTraining = WorkoutActivity(
        50, "traditionalStrengthTraining")
    /// Activity 51.
    public static let volleyball = WorkoutActivity(51, "volleyball")
    /// Activity 52.
    public static let walking = WorkoutActivity(52, "walking")
    /// Activity 53.
    public static let waterFitness = WorkoutActivity(53, "waterFitness")
    /// Activity 54.
    public static let waterPolo = WorkoutActivity(54, "waterPolo")
    /// Activity 55.
    public static let waterSports = WorkoutActivity(55, "waterSports")
    /// Activity 56.
    public static let wrestling = WorkoutActivity(56, "wrestling")
    /// Activity 57.
    public static let yoga = WorkoutActivity(57, "yoga")
    /// Activity 58.
    public static let barre = WorkoutActivity(58, "barre")
    /// Activity 59.
    public static let coreTraining = WorkoutActivity(59, "coreTraining")
    /// Activity 60.
    public static let crossCountrySkiing = WorkoutActivity(60, "crossCountrySkiing")
    /// Activity 61.
    public static let downhillSkiing = WorkoutActivity(61, "downhillSkiing")
    /// Activity 62.
    public static let flexibility = WorkoutActivity(62, "flexibility")
    /// Activity 63.
    public static let highIntensityIntervalTraining = WorkoutActivity(
        63, "highIntensityIntervalTraining")
    /// Activity 64.
    public static let jumpRope = WorkoutActivity(64, "jumpRope")
    /// Activity 65.
    public static let kickboxing = WorkoutActivity(65, "kickboxing")
    /// Activity 66.
    public static let pilates = WorkoutActivity(66, "pilates")
    /// Activity 67.
    public static let snowboarding = WorkoutActivity(67, "snowboarding")
    /// Activity 68.
    public static let stairs = WorkoutActivity(68, "stairs")
    /// Activity 69.
    public static let stepTraining = WorkoutActivity(69, "stepTraining")
    /// Activity 70.
    public static let wheelchairWalkPace = WorkoutActivity(70, "wheelchairWalkPace")
    /// Activity 71.
    public static let wheelchairRunPace = WorkoutActivity(71, "wheelchairRunPace")
    /// Activity 72.
    public static let taiChi = WorkoutActivity(72, "taiChi")
    /// Activity 73.
    public static let mixedCardio = WorkoutActivity(73, "mixedCardio")
    /// Activity 74.
    public static let handCycling = WorkoutActivity(74, "handCycling")
    /// Activity 75.
    public static let discSports = WorkoutActivity(75, "discSports")
    /// Activity 76.
    public static let fitnessGaming = WorkoutActivity(76, "fitnessGaming")
    /// Activity 77.
    public static let cardioDance = WorkoutActivity(77, "cardioDance")
    /// Activity 78.
    public static let socialDance = WorkoutActivity(78, "socialDance")
    /// Activity 79.
    public static let pickleball = WorkoutActivity(79, "pickleball")
    /// Activity 80.
    public static let cooldown = WorkoutActivity(80, "cooldown")
    /// Activity 82.
    public static let swimBikeRun = WorkoutActivity(82, "swimBikeRun")
    /// Activity 83.
    public static let transition = WorkoutActivity(83, "transition")
    /// Activity 84.
    public static let underwaterDiving = WorkoutActivity(84, "underwaterDiving")
    /// Activity 3000.
    public static let other = WorkoutActivity(3000, "other")

    /// Every activity that Genki knows.
    public static let all: [WorkoutActivity] = [
        .americanFootball, .archery, .australianFootball, .badminton, .baseball, .basketball,
        .bowling, .boxing, .climbing, .cricket, .crossTraining, .curling, .cycling, .dance,
        .danceInspiredTraining, .elliptical, .equestrianSports, .fencing, .fishing,
        .functionalStrengthTraining, .golf, .gymnastics, .handball, .hiking, .hockey, .hunting,
        .lacrosse, .martialArts, .mindAndBody, .mixedMetabolicCardioTraining, .paddleSports, .play,
        .preparationAndRecovery, .racquetball, .rowing, .rugby, .running, .sailing, .skatingSports,
        .snowSports, .soccer, .softball, .squash, .stairClimbing, .surfingSports, .swimming,
        .tableTennis, .tennis, .trackAndField, .traditionalStrengthTraining, .volleyball, .walking,
        .waterFitness, .waterPolo, .waterSports, .wrestling, .yoga, .barre, .coreTraining,
        .crossCountrySkiing, .downhillSkiing, .flexibility, .highIntensityIntervalTraining,
        .jumpRope, .kickboxing, .pilates, .snowboarding, .stairs, .stepTraining,
        .wheelchairWalkPace, .wheelchairRunPace, .taiChi, .mixedCardio, .handCycling, .discSports,
        .fitnessGaming, .cardioDance, .socialDance, .pickleball, .cooldown, .swimBikeRun,
        .transition, .underwaterDiving, .other,
    ]
}
