package profile

import (
	"fmt"
	"path/filepath"

	"github.com/conveyor/conveyor/internal/store"
)

// WholeGameAt returns the text of a data folder's unfinished game with its parts in it, and says what it had
// to leave out. For any other path, or if the file is best read as it stands, there is no text. It writes nothing.
func WholeGameAt(path string) (text []byte, warnings []string) {
	s := store.New(store.Open(filepath.Dir(path)))
	if filepath.Base(path) != unfinishedFile.Name || !unfinishedFile.HasParts(s) {
		return nil, nil
	}
	r, err := unfinishedFile.Read(s)
	if err != nil {
		return nil, []string{fmt.Sprintf("The parts of %s are left out: %v.", unfinishedFile.Name, store.Cause(err))}
	}
	return r.Format(), s.Poll()
}
