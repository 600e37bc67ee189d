package profile

import (
	"fmt"
	"hash/crc64"
	"slices"
	"strings"
)

// A version tells one text of a pack file from another. A missing file has that of an empty one.
type version string

var noFile = versionOf(nil)

// versionOf must never change, because drafts store what it returns.
func versionOf(text []byte) version {
	return version(fmt.Sprintf("%016x", crc64.Checksum(text, crc64.MakeTable(crc64.ECMA))))
}

// isWellFormed reports whether versionOf could have returned a version, which makes it safe in a file's name.
func (v version) isWellFormed() bool {
	return len(v) == len(noFile) && strings.Trim(string(v), "0123456789abcdef") == ""
}

// An origin lists the versions of a file that some work grew from. Saving the
// work may replace those, and must keep any other. There is more than one while
// a save is on its way, and none in a draft from the first release.
type origin []version

// with returns the origin with one more version, and leaves the old one as it is.
func (o origin) with(v version) origin {
	if slices.Contains(o, v) {
		return o
	}
	return append(slices.Clip(o), v)
}

// wouldLose reports whether writing a text over an old one would destroy something that the work did not grow from.
func (o origin) wouldLose(old, text []byte) bool {
	return len(old) > 0 && !slices.Contains(o.with(versionOf(text)), versionOf(old))
}

// keptNotice tells the player where the version is that a save had to keep.
func (o origin) keptNotice(where string) string {
	if len(o) == 0 {
		return fmt.Sprintf("The pack may have been changed elsewhere. That version is kept as %s.", where)
	}
	return fmt.Sprintf("The pack had been changed elsewhere. That version is kept as %s.", where)
}
