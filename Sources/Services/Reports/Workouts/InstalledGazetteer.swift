import Foundation
import Platform
import Walk

extension Gazetteer {
    /// Debian's `libtimezonemap-data` has the list. The tarball carries a copy beside the program.
    private static let paths = [
        "/usr/share/libtimezonemap/ui/cities15000.txt",
        Computer.programFolder + "/../share/genki/cities15000.txt",
    ]

    /// It knows no towns where the list is not installed.
    static let installed: Gazetteer = {
        let text = paths.lazy.compactMap(FileManager.default.contents).first
        return Gazetteer(geoNames: Array(text ?? Data()))
    }()
}
