package store_test

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/conveyor/conveyor/internal/store"
)

// wordsFile has a word to a line. A line with a question mark is a typo, and an empty file is beyond use.
func wordsFile(handWritten bool) store.File[[]string] {
	return store.File[[]string]{
		Name: "words", Limit: 100, HandWritten: handWritten,
		Decode: func(data []byte, _ func(string)) (words []string, err error) {
			switch string(data) {
			case "":
				return nil, errors.New("it is empty")
			case "newer":
				return nil, store.ErrNewer
			}
			var faults []error
			for i, word := range strings.Fields(string(data)) {
				if strings.Contains(word, "?") {
					faults = append(faults, fmt.Errorf("line %d is no word", i+1))
				} else {
					words = append(words, word)
				}
			}
			return words, store.PartlyRead(faults...)
		},
		Encode: func(words []string) ([]byte, error) { return []byte(strings.Join(words, "\n")), nil },
	}
}

// A testDisk is a folder that can be made to refuse writes to the file of words.
type testDisk struct {
	store.Files
	full atomic.Bool
}

func (d *testDisk) Write(name string, data []byte) error {
	if d.full.Load() && name == "words" {
		return errFull
	}
	return d.Files.Write(name, data)
}

// diskWith returns a folder with a text in the file of words, and "spare" as its last good copy.
func diskWith(t *testing.T, text string) *testDisk {
	t.Helper()
	disk := &testDisk{Files: store.Open(t.TempDir())}
	must(t, disk.Write("words", []byte(text)))
	must(t, disk.Write("backup/words", []byte("spare")))
	return disk
}

func (d *testDisk) text(name string) string {
	data, err := d.Read(name, 1000)
	if err != nil {
		return "(none)"
	}
	return string(data)
}

func openWords(disk *testDisk, handWritten bool) (*store.Store, *store.Document[[]string]) {
	s := store.New(disk)
	return s, store.NewDocument(s, wordsFile(handWritten), func() []string { return nil })
}

func add(word string) func(*[]string) {
	return func(words *[]string) { *words = append(*words, word) }
}

func TestDamagedFileIsRepairedFromItsCopy(t *testing.T) {
	disk := diskWith(t, "a\n?")
	s, words := openWords(disk, false)
	want(t, "words", fmt.Sprint(*words.Get()), "[spare]")
	want(t, "notices", notices(s),
		"words was damaged (line 2 is no word) and is set aside as words.damaged-1. The last good copy is in use.")
	want(t, "the file", disk.text("words"), "spare")
	want(t, "the damaged text", disk.text("words.damaged-1"), "a\n?")
}

func TestHandWrittenFileStaysUntilItMustBeWritten(t *testing.T) {
	const unread = "Could not read words, so it is left as it is: "
	for _, c := range []struct{ name, text, words, told string }{
		{"typo", "a\n?\nb", "a\nb", "In words, line 2 is no word."},
		{"empty", "", "spare", unread + "it is empty. The last good copy is in use."},
		{"too big", strings.Repeat("a", 101), "spare", unread + "the file is over"},
	} {
		t.Run(c.name, func(t *testing.T) {
			disk := diskWith(t, c.text)
			s, words := openWords(disk, true)
			want(t, "words", strings.Join(*words.Get(), "\n"), c.words)
			words.Update(func(*[]string) {})
			told := notices(s)
			want(t, "notices", told[:min(len(told), len(c.told))], c.told)
			want(t, "the file after a change of nothing", disk.text("words"), c.text)
			want(t, "a copy before any write", disk.text("words.damaged-1"), "(none)")

			words.Update(add("c"))
			want(t, "notices", notices(s),
				"Not all of words could be read, so its old text is kept as words.damaged-1.")
			want(t, "the file", disk.text("words"), c.words+"\nc")
			want(t, "the copy", disk.text("words.damaged-1"), c.text)
		})
	}
}

func TestFailingWritesKeepOneCopyOfAFaultyText(t *testing.T) {
	disk := diskWith(t, "a\n?")
	disk.full.Store(true)
	s, words := openWords(disk, true)
	for _, word := range []string{"b", "c"} {
		words.Update(add(word))
		s.Flush()
	}
	want(t, "the first copy", disk.text("words.damaged-1"), "a\n?")
	want(t, "a second copy", disk.text("words.damaged-2"), "(none)")
}

func TestNewerFileIsLeftAlone(t *testing.T) {
	for _, handWritten := range []bool{false, true} {
		disk := diskWith(t, "newer")
		s, words := openWords(disk, handWritten)
		words.Update(add("a"))
		s.Flush()
		want(t, "words", fmt.Sprint(*words.Get()), "[a]")
		want(t, "the file", disk.text("words"), "newer")
	}
}

func TestTwoDocumentsKeepEachOthersChanges(t *testing.T) {
	disk := diskWith(t, "a")
	here, mine := openWords(disk, false)
	there, theirs := openWords(disk, false)
	mine.Get()
	theirs.Update(add("b"))
	there.Flush()
	mine.Update(add("c"))
	here.Flush()
	want(t, "words here", fmt.Sprint(*mine.Get()), "[a b c]")
	want(t, "a change there", theirs.Refresh(), true)
	want(t, "words there", fmt.Sprint(*theirs.Get()), "[a b c]")
}

func TestUnsavedChangeIsMadeOnceAndSavedByFlush(t *testing.T) {
	disk := diskWith(t, "a")
	disk.full.Store(true)
	s, words := openWords(disk, false)
	words.Update(add("c"))
	want(t, "notices", notices(s), "Could not save words: the disk is full.")

	must(t, disk.Files.Write("words", []byte("a\nb")))
	words.Refresh()
	want(t, "words", fmt.Sprint(*words.Get()), "[a b c]")
	disk.full.Store(false)
	s.Flush()
	want(t, "the file", disk.text("words"), "a\nb\nc")
}
