// Apps write `date as CVarArg` for a predicate's `%@`. These values are for that alone, and not for
// C's printf.
extension Date: @retroactive CVarArg {
    public var _cVarArgEncoding: [Int] { description._cVarArgEncoding }
}

extension NSDate: @retroactive CVarArg {
    public var _cVarArgEncoding: [Int] { description._cVarArgEncoding }
}

extension UUID: @retroactive CVarArg {
    public var _cVarArgEncoding: [Int] { uuidString._cVarArgEncoding }
}
