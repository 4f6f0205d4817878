package enum Meters {
    package static let perKilometer = 1000.0
    package static let centimetersPerMeter = 100.0
}
