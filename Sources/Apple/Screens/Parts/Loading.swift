import SwiftUI

/// Stands in for a screen until its figures have been read.
package struct Loading: View {
    private let problem: String?

    package init(problem: String?) { self.problem = problem }

    package var body: some View {
        if problem == nil {
            ProgressView()
        } else {
            List { ProblemSection(problem) }
        }
    }
}

struct LoadingPreview: PreviewProvider {
    static var previews: some View { Loading(problem: nil) }
}
