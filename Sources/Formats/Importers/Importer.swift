/// Reads one format. To add a format, write an importer and put it in ``ImporterList/all``.
///
/// `Input` is ``InputFile`` for a format of single files, and ``Archive`` for one that is a whole
/// zip or folder. ``JSONImporter`` and ``ActivityImporter`` do part of the work for their kinds.
protocol Importer<Input>: Sendable {
    associatedtype Input

    /// The format's name, as reports and the list of imports show it.
    var name: String { get }

    /// Whether a file of this format is also read where it lies among others in an archive. By
    /// default it is.
    var isReadAmongOtherFiles: Bool { get }

    /// Whether the input has this format. Of a file, look at the beginning or the name, and leave
    /// its stream unread for the next importer.
    func recognizes(_ input: Input) throws -> Bool

    /// Gives the input's samples to the job.
    /// - Throws: ``Damage`` where the rest of the input cannot be read.
    func read(_ input: Input, into job: ImportJob) throws
}

extension Importer {
    var isReadAmongOtherFiles: Bool { true }
}
