extension NSError {
    /// Stands for `NSError()`, which Linux's Foundation hides. The domain is empty and the code is
    /// 0.
    public convenience init(_: Void = ()) { self.init(domain: "", code: 0) }
}
