// Package assets holds the files that are built into the game. It exists
// because embedding needs a package beside the files; other programs may read
// them, but which files there are can change from release to release.
package assets

import "embed"

// Files has the folders fonts, packs and themes.
//
//go:embed fonts packs themes
var Files embed.FS
