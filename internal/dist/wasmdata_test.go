package main

import "testing"

// programWith has a section before its data and one after, as Go's programs do.
func programWith(data string) []byte {
	program := appendSized([]byte(wasmHeader+"\x0a\x04code\x0b"), []byte(data))
	return append(program, "\x00\x04name"...)
}

func TestJoinDataFillsTheGapsWithZeros(t *testing.T) {
	for _, c := range []struct{ name, apart, joined string }{
		{"in order", "\x02\x00\x41\x05\x0b\x02ab\x00\x41\x09\x0b\x01c", "\x01\x00\x41\x05\x0b\x05ab\x00\x00c"},
		{"out of order", "\x02\x00\x41\x09\x0b\x01c\x00\x41\x05\x0b\x02ab", "\x01\x00\x41\x05\x0b\x05ab\x00\x00c"},
		{"at 64, which needs two bytes", "\x01\x00\x41\xc0\x00\x0b\x01a", "\x01\x00\x41\xc0\x00\x0b\x01a"},
	} {
		got, err := joinData(programWith(c.apart))
		if want := programWith(c.joined); err != nil || string(got) != string(want) {
			t.Errorf("%s: got %q and error %v, want %q", c.name, got, err, want)
		}
	}
}

func TestJoinDataRefusesWhatItDoesNotKnow(t *testing.T) {
	for name, program := range map[string][]byte{
		"another format":       []byte("\x7fELF"),
		"cut short":            []byte(wasmHeader + "\x0a\x04co"),
		"a passive segment":    programWith("\x01\x01\x01a"),
		"a segment cut short":  programWith("\x01\x00\x41\x05\x0b\x02a"),
		"more after a segment": programWith("\x01\x00\x41\x05\x0b\x01ab"),
	} {
		if got, err := joinData(program); err == nil {
			t.Errorf("%s: got %q, want an error", name, got)
		}
	}
}
