//go:build !unix && !js

package store

import "io/fs"

// copyOwner does nothing on Windows, where a new file takes its rights from its folder.
func copyOwner(string, fs.FileInfo) error { return nil }

// hasOtherNames need not look, since no file is written in place here.
func hasOtherNames(string) bool { return false }
