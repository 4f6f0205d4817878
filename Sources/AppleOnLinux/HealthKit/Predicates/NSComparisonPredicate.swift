/// Hides Foundation's class, which on Linux cannot be made and warns at each mention. It has
/// HealthKit's operators.
public enum NSComparisonPredicate {
    public enum Operator: UInt, Sendable {
        case lessThan, lessThanOrEqualTo, greaterThan, greaterThanOrEqualTo, equalTo, notEqualTo
        case `in` = 10
    }
}
