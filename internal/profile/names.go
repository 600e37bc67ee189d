package profile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// deviceName matches the names that Windows keeps for itself.
var deviceName = regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`)

// freeName makes a file's stem from any text, avoiding the folder's files and some other names.
func (p *Profile) freeName(folder, text, extension string, others ...string) string {
	taken := map[string]bool{}
	for _, name := range others {
		taken[strings.ToLower(name)+extension] = true
	}
	// A folder that cannot be listed cannot be written either, and that gets the notice.
	entries, _ := p.Store.Files.List(folder)
	for _, entry := range entries {
		// Windows and macOS take names that differ only in case for one file.
		taken[strings.ToLower(entry.Name)] = true
	}
	stem := plaintext.Slug(text)
	if stem == "" || deviceName.MatchString(stem) {
		stem = plaintext.Slug("my " + cmp.Or(stem, "file"))
	}
	name := stem
	for n := 2; taken[name+extension]; n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}
