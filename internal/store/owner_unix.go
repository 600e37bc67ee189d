//go:build unix

package store

import (
	"io/fs"
	"os"
	"syscall"
)

// copyOwner gives a new file the owner and group of an old one.
func copyOwner(path string, old fs.FileInfo) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	has := info.Sys().(*syscall.Stat_t)
	wanted := old.Sys().(*syscall.Stat_t)
	if has.Uid == wanted.Uid && has.Gid == wanted.Gid {
		return nil
	}
	return os.Chown(path, int(wanted.Uid), int(wanted.Gid))
}

// hasOtherNames reports whether a file has hard links.
func hasOtherNames(path string) bool {
	var stat syscall.Stat_t
	return syscall.Lstat(path, &stat) == nil && stat.Nlink > 1
}
