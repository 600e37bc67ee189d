package main

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// These are from WebAssembly's binary format.
const (
	wasmHeader  = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment's address stands between these: "for memory 0, the constant" and "end".
	beforeAddress = "\x00\x41"
	afterAddress  = "\x0b"
)

var errUnknownWasm = errors.New("this version of Go lays WebAssembly out in a way that joinData does not know")

// joinData returns a WebAssembly program that has the same data in one segment. Go's linker cuts the data into
// 100,000 segments to leave out the runs of zeros, but their addresses compress far worse than the zeros would.
func joinData(program []byte) ([]byte, error) {
	r := wasmReader{rest: program}
	r.expect(wasmHeader)
	joined := []byte(wasmHeader)
	for len(r.rest) > 0 {
		section := r.number()
		contents := r.sized()
		if section == dataSection {
			var err error
			contents, err = joinSegments(contents)
			if err != nil {
				return nil, err
			}
		}
		joined = binary.AppendUvarint(joined, section)
		joined = appendSized(joined, contents)
	}
	return joined, r.err
}

func joinSegments(section []byte) ([]byte, error) {
	r := wasmReader{rest: section}
	var memory []byte
	var addresses []uint64
	for range r.number() {
		r.expect(beforeAddress)
		// It is signed, but one that is not negative reads the same.
		address := r.number()
		r.expect(afterAddress)
		data := r.sized()
		if r.err != nil {
			return nil, r.err
		}
		missing := max(0, int(address)+len(data)-len(memory))
		memory = append(memory, make([]byte, missing)...)
		copy(memory[address:], data)
		addresses = append(addresses, address)
	}
	if len(addresses) == 0 || len(r.rest) > 0 {
		return nil, errUnknownWasm
	}
	first := slices.Min(addresses)
	const oneSegment = "\x01"
	joined := appendSigned([]byte(oneSegment+beforeAddress), first)
	joined = append(joined, afterAddress...)
	return appendSized(joined, memory[first:]), nil
}

func appendSized(to, data []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(data))), data...)
}

// appendSigned adds one more byte to a number whose last would otherwise make it read as negative.
func appendSigned(to []byte, number uint64) []byte {
	const signBit, moreBit = 0x40, 0x80
	to = binary.AppendUvarint(to, number)
	if last := len(to) - 1; to[last]&signBit != 0 {
		to[last] |= moreBit
		to = append(to, 0)
	}
	return to
}

// A wasmReader has nothing left to read after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() { *r = wasmReader{err: errUnknownWasm} }

func (r *wasmReader) expect(text string) {
	var found bool
	r.rest, found = bytes.CutPrefix(r.rest, []byte(text))
	if !found {
		r.fail()
	}
}

func (r *wasmReader) number() uint64 {
	number, length := binary.Uvarint(r.rest)
	if length <= 0 {
		r.fail()
		return 0
	}
	r.rest = r.rest[length:]
	return number
}

// sized reads a length, and then that many bytes.
func (r *wasmReader) sized() []byte {
	length := r.number()
	if length > uint64(len(r.rest)) {
		r.fail()
		return nil
	}
	data := r.rest[:length]
	r.rest = r.rest[length:]
	return data
}
