// Package assets holds the files that are built into the game. It exists
// because embedding needs a package beside the files; other programs may read
// them, but which files there are can change from release to release.
package assets

import "embed"

//go:embed fonts packs themes
var files embed.FS

// Files returns the folders fonts, packs and themes.
func Files() embed.FS { return files }
