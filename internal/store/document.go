package store

import (
	"bytes"
	"sync"
)

// A Document is a File that is kept in memory. It is changed by functions,
// which run at once on the value in memory and again on a fresh reading of the
// file. So two copies of the game never undo each other's changes.
type Document[T any] struct {
	store *Store
	file  File[T]
	blank func() T

	loaded bool
	value  T

	mu sync.Mutex
	// unsaved changes stay until a write works.
	unsaved []func(*T)
	// saving means that the file may or may not have the unsaved changes yet.
	saving bool
	// merged is the file as last written, with other copies' changes in it.
	merged *T
	// seen is the text that Refresh last took in, or nil if there has been a write since.
	seen []byte
}

// NewDocument returns a Document that starts from blank when there is no file.
// It reads nothing until it is first used.
func NewDocument[T any](s *Store, file File[T], blank func() T) *Document[T] {
	return &Document[T]{store: s, file: file, blank: blank}
}

// Get returns the present value, which only Update may change. Both belong to the game's goroutine.
func (d *Document[T]) Get() *T {
	if !d.loaded {
		value, found := d.file.Peek(d.store)
		if !found {
			value = d.blank()
		}
		d.value = value
		d.loaded = true
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.merged != nil {
		d.value = *d.merged
		d.merged = nil
	}
	return &d.value
}

// Update makes a change and saves it. The change must own whatever it stores in the value.
func (d *Document[T]) Update(change func(*T)) {
	change(d.Get())
	d.mu.Lock()
	d.unsaved = append(d.unsaved, change)
	d.merged = nil
	d.mu.Unlock()
	d.store.Go(Job{What: "save " + d.file.Name, Key: d.file.Name, Retry: true, Run: d.save})
}

// Refresh takes in what another copy of the game has written, and makes the
// unsaved changes again on top of it. It belongs to the game's goroutine, and
// decodes nothing while the file stays the same.
func (d *Document[T]) Refresh() (changed bool) {
	if !d.loaded {
		return false
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.saving {
		// The save reads the file afresh itself.
		return false
	}
	text, err := d.store.Files.Read(d.file.Name, d.file.Limit)
	alreadySeen := d.seen != nil && bytes.Equal(text, d.seen)
	if err != nil || alreadySeen {
		return false
	}
	d.seen = text
	fresh, found := d.file.Peek(d.store)
	if !found {
		return false
	}
	for _, change := range d.unsaved {
		change(&fresh)
	}
	changed = !d.file.same(d.value, fresh)
	d.value = fresh
	d.merged = nil
	return changed
}

// Unsaved reports, to any goroutine, whether the file is behind the value in memory.
func (d *Document[T]) Unsaved() bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return len(d.unsaved) > 0
}

func (d *Document[T]) save() error {
	d.mu.Lock()
	changes := d.unsaved
	d.saving = len(changes) > 0
	d.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}

	value, _, err := d.file.change(d.store, d.blank, func(value *T) {
		for _, change := range changes {
			change(value)
		}
	})

	d.mu.Lock()
	defer d.mu.Unlock()
	d.saving = false
	d.seen = nil
	if err != nil {
		return err
	}
	d.unsaved = d.unsaved[len(changes):]
	if len(d.unsaved) == 0 {
		d.merged = &value
	}
	return nil
}
