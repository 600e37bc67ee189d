package profile_test

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/store"
)

// memoryFiles is store.Files with no disk to wait for. A test must Flush before it reads through another Profile.
type memoryFiles struct {
	texts map[string][]byte
	// changed, if set, is called after each write or removal, which is where a kill could come.
	changed func()
}

func newMemoryFiles() *memoryFiles { return &memoryFiles{texts: map[string][]byte{}} }

func (m *memoryFiles) clone() *memoryFiles { return &memoryFiles{texts: maps.Clone(m.texts)} }

func (m *memoryFiles) Read(name string, limit int64) ([]byte, error) {
	text, found := m.texts[name]
	switch {
	case !found:
		return nil, fs.ErrNotExist
	case int64(len(text)) > limit:
		return nil, plaintext.LimitError(limit)
	}
	return text, nil
}

func (m *memoryFiles) Head(name string, length int) ([]byte, error) {
	text, found := m.texts[name]
	if !found {
		return nil, fs.ErrNotExist
	}
	return text[:min(length, len(text))], nil
}

func (m *memoryFiles) Write(name string, data []byte) error {
	m.texts[name] = data
	m.noteChange()
	return nil
}

func (m *memoryFiles) Rename(from, to string) error {
	m.texts[to] = m.texts[from]
	return m.Remove(from)
}

func (m *memoryFiles) Link(spare, name string) error {
	if _, taken := m.texts[name]; taken {
		return fs.ErrExist
	}
	return m.Write(name, m.texts[spare])
}

func (m *memoryFiles) Remove(name string) error {
	delete(m.texts, name)
	m.noteChange()
	return nil
}

func (m *memoryFiles) noteChange() {
	if m.changed != nil {
		m.changed()
	}
}

func (m *memoryFiles) List(folder string) (entries []store.Entry, err error) {
	for _, name := range slices.Sorted(maps.Keys(m.texts)) {
		if path.Dir(name) == folder {
			entries = append(entries, store.Entry{Name: path.Base(name), Size: int64(len(m.texts[name]))})
		}
	}
	return entries, nil
}

func (*memoryFiles) Lock() (func(), error)    { return func() {}, nil }
func (*memoryFiles) Where(name string) string { return name }
func (*memoryFiles) SmallQuota() bool         { return false }
