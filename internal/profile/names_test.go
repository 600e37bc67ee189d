package profile_test

import (
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
)

// accentBlind is a folder that, like one on macOS, opens a file by either spelling of é.
type accentBlind struct{ store.Files }

func (f accentBlind) Read(name string, limit int64) ([]byte, error) {
	return f.Files.Read(strings.ReplaceAll(name, "e\u0301", "é"), limit)
}

func TestFileNamesKeepAnyScriptAndNeverClash(t *testing.T) {
	files := accentBlind{store.Open(t.TempDir())}
	for _, name := range []string{"café", "ΟΔΟΣ"} {
		if err := files.Write("packs/"+name+".blocks", []byte("codes: 8D73")); err != nil {
			t.Fatal(err)
		}
	}
	p := profile.Open(files)
	t.Cleanup(p.Store.Flush)
	for title, wanted := range map[string]string{
		"Ночная смена": "ночная-смена",
		"蛇口":           "蛇口",
		"CAFÉ":         "café-2",
		"Cafe\u0301":   "cafe\u0301-2",
		"οδος":         "οδος-2",
		"NUL":          "my-nul",
		"???":          "my-file",
	} {
		if got := p.NewPackID(title); got != wanted {
			t.Errorf("%q gave %q, want %q", title, got, wanted)
		}
	}
}
