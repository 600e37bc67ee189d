package store_test

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/store"
)

func TestWriteFileWaitsForAReader(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pack")
	must(t, os.WriteFile(path, []byte("old"), 0o666))
	reader, err := os.Open(path)
	must(t, err)
	closed := make(chan error)
	time.AfterFunc(100*time.Millisecond, func() { closed <- reader.Close() })

	want(t, "writing", store.WriteFile(path, []byte("new")), nil)
	must(t, <-closed)
}
