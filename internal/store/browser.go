//go:build js

package store

import (
	"errors"
	"io/fs"
	"slices"
	"strings"
	"syscall/js"

	"github.com/conveyor/conveyor/internal/plaintext"
)

// Open returns the Files in the browser's local storage: those of this copy of the site, unless a folder is named.
func Open(folder string) Files {
	prefix := "conveyor" + folder + "/"
	if folder == "" {
		// If storage is blocked, the first read or write says so.
		_ = withStorage(func(s js.Value) { prefix = thisCopy().settle(s) })
	}
	return browser(prefix)
}

// WriteFile fails: a page has no files of its own.
func WriteFile(string, []byte) error { return errors.ErrUnsupported }

// A browser is the Files in local storage whose keys start with this prefix.
type browser string

var (
	errBlocked = errors.New("the browser does not let this page store anything")
	errFull    = errors.New("the browser's storage for this page is full")
)

// withStorage turns JavaScript's exceptions into errors.
func withStorage(use func(storage js.Value)) (err error) {
	defer func() {
		thrown := recover()
		if exception, ok := thrown.(js.Error); ok && isQuotaError(exception) {
			err = errFull
		} else if thrown != nil {
			err = errBlocked
		}
	}()
	// Even naming blocked storage throws, and only a call lets Go catch that.
	use(js.Global().Get("Reflect").Call("get", js.Global(), "localStorage"))
	return nil
}

func isQuotaError(exception js.Error) bool {
	return strings.Contains(strings.ToLower(exception.Get("name").String()), "quota")
}

func (b browser) Where(string) string { return "this browser's storage" }

func (b browser) SmallQuota() bool { return true }

func (b browser) Read(name string, limit int64) ([]byte, error) {
	var item js.Value
	err := withStorage(func(s js.Value) { item = s.Call("getItem", string(b)+name) })
	if err != nil {
		return nil, err
	}
	if item.IsNull() {
		return nil, fs.ErrNotExist
	}
	return plaintext.ReadAll(strings.NewReader(item.String()), limit)
}

func (b browser) Write(name string, data []byte) error {
	return withStorage(func(s js.Value) { s.Call("setItem", string(b)+name, string(data)) })
}

func (b browser) Rename(from, to string) error {
	return withStorage(func(s js.Value) {
		s.Call("setItem", string(b)+to, s.Call("getItem", string(b)+from))
		s.Call("removeItem", string(b)+from)
	})
}

func (b browser) Link(string, string) error { return errors.ErrUnsupported }

func (b browser) Remove(name string) error {
	return withStorage(func(s js.Value) { s.Call("removeItem", string(b)+name) })
}

func (b browser) List(folder string) (entries []Entry, err error) {
	err = withStorage(func(s js.Value) {
		for i := range s.Length() {
			key := s.Call("key", i).String()
			if name, ok := strings.CutPrefix(key, string(b)+folder+"/"); ok {
				// Wrapping the text in an object gives its length without copying it into Go.
				item := js.Global().Get("Object").Invoke(s.Call("getItem", key))
				entries = append(entries, Entry{name, int64(item.Length())})
			}
		}
	})
	slices.SortFunc(entries, func(a, b Entry) int { return strings.Compare(a.Name, b.Name) })
	return entries, err
}

// Lock has nothing to do: a job never yields to the browser between its read and its write.
func (b browser) Lock() (func(), error) { return func() {}, nil }

func (b browser) Head(name string, length int) (head []byte, err error) {
	found := false
	err = withStorage(func(s js.Value) {
		item := s.Call("getItem", string(b)+name)
		found = !item.IsNull()
		if found {
			// JavaScript counts in units of at least a byte, and one more keeps the last character whole.
			head = []byte(js.Global().Get("Object").Invoke(item).Call("slice", 0, length+1).String())
		}
	})
	if err == nil && !found {
		err = fs.ErrNotExist
	}
	return head[:min(len(head), length)], err
}
