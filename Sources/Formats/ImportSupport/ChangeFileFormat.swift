/// The `format` on the first line of a file of one store's changes for another.
package let changeFileFormat = "genki-changes"
