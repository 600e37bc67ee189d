package store

import "sync"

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
	// unsaved changes are tried again with the next one, if a write fails.
	unsaved []func(*T)
	// merged is the file as last written, with other copies' changes in it.
	merged *T
}

// NewDocument returns a Document that starts from blank when there is no file.
// It reads nothing until it is first used.
func NewDocument[T any](s *Store, file File[T], blank func() T) *Document[T] {
	return &Document[T]{store: s, file: file, blank: blank}
}

// Get returns the present value, which only Update may change. Both belong to the game's goroutine.
func (d *Document[T]) Get() *T {
	if !d.loaded {
		var found bool
		if d.value, found = d.file.Peek(d.store); !found {
			d.value = d.blank()
		}
		d.loaded = true
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.merged != nil {
		d.value, d.merged = *d.merged, nil
	}
	return &d.value
}

// Update makes a change and saves it. The change must own whatever it stores in the value.
func (d *Document[T]) Update(change func(*T)) {
	change(d.Get())
	d.mu.Lock()
	d.unsaved, d.merged = append(d.unsaved, change), nil
	d.mu.Unlock()
	d.store.Go(Job{What: "save " + d.file.Name, Key: d.file.Name, Run: d.save})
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
	d.mu.Unlock()
	if len(changes) == 0 {
		return nil
	}
	value, found, err := d.file.Load(d.store)
	if err != nil {
		return err
	}
	if !found {
		value = d.blank()
	}
	for _, change := range changes {
		change(&value)
	}
	if err := d.file.Write(d.store, value); err != nil {
		return err
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.unsaved = d.unsaved[len(changes):]; len(d.unsaved) == 0 {
		d.merged = &value
	}
	return nil
}
