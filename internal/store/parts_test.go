package store

import (
	"bytes"
	"errors"
	"testing"
)

func FuzzParsePart(f *testing.F) {
	f.Add(part{follows: 7, change: []byte("input:\n90\n")}.text())
	f.Add([]byte("conveyor-part 2 anything"))
	f.Fuzz(func(t *testing.T, text []byte) {
		if read, err := parsePart(text); err == nil && !bytes.Equal(read.text(), text) {
			t.Errorf("%q was read as %q", text, read.text())
		}
		written := part{follows: checksumOf(text), change: text}
		read, err := parsePart(written.text())
		if err != nil || read.follows != written.follows || !bytes.Equal(read.change, text) {
			t.Errorf("got %+v and the error %v, want %+v", read, err, written)
		}
	})
}

func TestPartThatIsCutOrAlteredIsRefused(t *testing.T) {
	whole := part{follows: 7, change: []byte("input:\n90\n")}.text()
	for i := range whole {
		altered := bytes.Clone(whole)
		altered[i] ^= 1
		for _, text := range [][]byte{whole[:i], altered} {
			if _, err := parsePart(text); !errors.Is(err, errDamagedPart) {
				t.Errorf("%q: got the error %v, want %v", text, err, errDamagedPart)
			}
		}
	}
}
