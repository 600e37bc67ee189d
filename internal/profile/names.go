package profile

import (
	"cmp"
	"errors"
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
		taken[withoutCase(name+extension)] = true
	}
	// A folder that cannot be listed cannot be written either, and that gets the notice.
	entries, _ := p.Store.Files.List(folder)
	for _, entry := range entries {
		taken[withoutCase(entry.Name)] = true
	}
	stem := plaintext.FileStem(text)
	if stem == "" || deviceName.MatchString(stem) {
		stem = "my-" + cmp.Or(stem, "file")
	}
	name := stem
	for n := 2; taken[withoutCase(name+extension)] || p.opens(folder+"/"+name+extension); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return name
}

// withoutCase is the same for names that differ only in case, which Windows and macOS take for one file.
// It is upper case because some letters have two lower cases, such as σ and ς.
func withoutCase(name string) string { return strings.ToUpper(strings.ToLower(name)) }

// opens reports whether a name reaches a file, perhaps one that is listed in another
// spelling: macOS takes é, and e followed by an accent, for the same letter.
func (p *Profile) opens(name string) bool {
	_, err := p.Store.Files.Read(name, 0)
	_, hasContents := errors.AsType[plaintext.LimitError](err)
	return err == nil || hasContents
}
