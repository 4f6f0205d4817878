/// What a person can do about an error.
///
/// The terminal names a flag or a command for it, the API a parameter and a page a place. So each
/// of them words it, and the code that throws does not.
package enum Remedy: Hashable, Sendable, CaseIterable {
    /// Import again, keeping what can be read of a file that breaks off.
    case keepPartial
    /// Import again, naming the text's encoding.
    case nameEncoding
    /// Put the data in another store.
    case useAnotherStore
    /// Put the data in another store, or say that it is the same person's.
    case useAnotherStoreOrMerge
    /// Look for damage in the store.
    case checkStore
    /// Work the daily figures out again.
    case repairStore
    /// Put a backup in the store's place.
    case restoreBackup
    /// Erase the data by type, source or dates.
    case erase
    /// Make room on the disk.
    case freeSpace
    /// Make the store and its folder writable.
    case allowWriting
    /// Look up the imports.
    case listImports
    /// Look up the workouts.
    case listWorkouts
    /// Look up the kinds of drink.
    case listDrinks
    /// Look up the drinks that were logged.
    case listDoses
}
