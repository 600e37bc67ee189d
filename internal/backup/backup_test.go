package backup_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/backup"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/task"
)

var someFiles = []backup.File{
	{Name: "scores.json", Data: []byte("{}\n")},
	{Name: "packs/Мой 100%\n.blocks", Data: []byte("\xff\xfe#\x00\r\n3 x\n")},
	{Name: "themes/empty.toml"},
}

func formatted(t testing.TB, files []backup.File) string {
	t.Helper()
	text, err := backup.Format(files)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// packed makes a backup with a good checksum around any records.
func packed(t testing.TB, records []byte) string {
	t.Helper()
	var stream bytes.Buffer
	packer, _ := gzip.NewWriterLevel(&stream, gzip.BestSpeed)
	_, err := packer.Write(records)
	if err := errors.Join(err, packer.Close()); err != nil {
		t.Fatal(err)
	}
	return "conveyor-backup 1\n" + base64.StdEncoding.EncodeToString(stream.Bytes())
}

func wantFiles(t *testing.T, text string, wanted []backup.File) {
	t.Helper()
	got, err := backup.Parse([]byte(text), task.Unwatched)
	if err != nil || fmt.Sprintf("%q", got) != fmt.Sprintf("%q", wanted) {
		t.Errorf("got %q and error %v, want %q", got, err, wanted)
	}
}

func TestFilesComeBackByteForByte(t *testing.T) {
	text := formatted(t, someFiles)
	wantFiles(t, text, someFiles)
	wantFiles(t, "\uFEFF\n"+strings.ReplaceAll(text, "\n", " \r\n\t"), someFiles)
}

func TestEveryCutIsNoticed(t *testing.T) {
	text := strings.TrimSpace(formatted(t, someFiles))
	for length := len("conveyor-backup"); length < len(text); length++ {
		if _, err := backup.Parse([]byte(text[:length]), task.Unwatched); !errors.Is(err, backup.ErrCutShort) {
			t.Errorf("cut to %d of %d bytes: got %v, want %v", length, len(text), err, backup.ErrCutShort)
		}
	}
}

func TestChangedLetterNeverChangesAFile(t *testing.T) {
	text := formatted(t, someFiles)
	for i := range len(text) {
		changed := text[:i] + "Q" + text[i+1:]
		// A few letters, such as those of gzip's unused date, do not matter.
		if _, err := backup.Parse([]byte(changed), task.Unwatched); err == nil {
			wantFiles(t, changed, someFiles)
		}
	}
}

func wantRefusal(t *testing.T, name, text string, wanted error) {
	t.Helper()
	if files, err := backup.Parse([]byte(text), task.Unwatched); !errors.Is(err, wanted) || files != nil {
		t.Errorf("%s: got %d files and error %v, want none and %v", name, len(files), err, wanted)
	}
}

func TestRefusals(t *testing.T) {
	records := func(text string) string { return packed(t, []byte(text)) }
	for _, c := range []struct {
		name, text string
		want       error
	}{
		{"a replay", "conveyor-replay 1\n", backup.ErrNotBackup},
		{"newer", "conveyor-backup 2\nanything at all", backup.ErrNewer},
		{"no version", "conveyor-backup\nAAAA", backup.ErrDamaged},
		{"not Base64", "conveyor-backup 1\nWhat is this, then?", backup.ErrDamaged},
		{"a size past the end", records("9 a\nshort\n"), backup.ErrDamaged},
		{"a negative size", records("-1 a\n\n"), backup.ErrDamaged},
		{"a parent", records("0 ../a\n\n"), backup.ErrDamaged},
		{"an escaped parent", records("0 packs/%2E%2E%2F%2E%2E%2Fa\n\n"), backup.ErrDamaged},
		{"the root", records("0 /a\n\n"), backup.ErrDamaged},
		{"too many files", records(strings.Repeat("0 a\n\n", 10001)), backup.ErrTooBig},
	} {
		wantRefusal(t, c.name, c.text, c.want)
	}
}

func TestHugeBackupsAreRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("making a huge backup is slow")
	}
	const mebibyte = 1 << 20
	wantRefusal(t, "too much inside", packed(t, make([]byte, 128*mebibyte+1)), backup.ErrTooBig)
	tooLong := "conveyor-backup 1" + strings.Repeat("\n", 64*mebibyte)
	wantRefusal(t, "too long", tooLong, plaintext.LimitError(64*mebibyte))
}

// FuzzParse tries its input as the records too, since chance would never get past the checksum.
func FuzzParse(f *testing.F) {
	f.Add([]byte(formatted(f, someFiles)))
	f.Add([]byte("2 packs/a%20b.blocks\n##\n0 scores.json\n\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, text := range []string{string(data), packed(t, data)} {
			files, err := backup.Parse([]byte(text), task.Unwatched)
			if err != nil {
				continue
			}
			for _, file := range files {
				if filepath.Separator == '/' && !filepath.IsLocal(file.Name) {
					t.Errorf("got the name %q, want one inside the folder", file.Name)
				}
			}
			wantFiles(t, formatted(t, files), files)
		}
	})
}
