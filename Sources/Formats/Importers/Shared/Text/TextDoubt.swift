import HealthCore

/// A place where a file's text may not have been read as it was meant.
struct TextDoubt: Sendable {
    enum Cause {
        case invalidBytes(encodingName: String)
        /// With the first foreign letters as they were read, by which the person can judge it.
        case guess(encodingName: String, example: String)
    }

    /// The file and the line.
    let place: String
    let cause: Cause

    /// For where a doubt is enough to stop the import.
    var refusal: HealthError {
        HealthError(.unreadableFile, "\(problem). Nothing was changed.", remedy: .nameEncoding)
    }

    private var problem: String {
        switch cause {
        case .invalidBytes(let name): "\(place): it has bytes that are not \(name)"
        case .guess: "\(place): it is not UTF-8"
        }
    }

    /// The problem, what was done about it, and what the person can do.
    var warning: String {
        switch cause {
        case .invalidBytes:
            """
            \(problem), here and perhaps later; they were read as “�”. If the file has another \
            encoding, undo this import and name that
            """
        case .guess(let name, let example):
            """
            \(problem), and was taken for \(name), which gives “\(example)”. If that is wrong, \
            undo this import and name the encoding
            """
        }
    }
}
