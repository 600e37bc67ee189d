package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"path"
	"strconv"
	"strings"
)

// This file reads the parts of a File: small numbered files that each hold a change to what came before.

// Changes is the format of a File's parts.
type Changes[T any] struct {
	// Between returns the text that leads from one value to a later one. It fails
	// if there is none, and may give up once it sees that it would pass the limit.
	Between func(from, to T, limit int) (change []byte, ok bool)
	// Apply may reuse the memory of the value, unless it fails.
	Apply func(value T, change []byte) (T, error)
}

const (
	partMagic  = "conveyor-part"
	partFormat = 1
)

var errDamagedPart = errors.New("it is cut short or altered")

// A checksum stands for a text.
type checksum uint32

func checksumOf(text []byte) checksum { return checksum(crc32.ChecksumIEEE(text)) }

// A part names the text that it follows, which is the File's own or that of the part before.
// So one that a crash has left behind is never applied to anything else.
type part struct {
	follows checksum
	change  []byte
}

func (p part) text() []byte {
	checked := fmt.Appendf(nil, "%08x\n%s", p.follows, p.change)
	return fmt.Appendf(nil, "%s %d %08x %s", partMagic, partFormat, checksumOf(checked), checked)
}

func parsePart(text []byte) (part, error) {
	line, change, _ := bytes.Cut(text, []byte("\n"))
	var version int
	var own checksum
	p := part{change: change}
	// Comparing the texts below finds whatever this could not read.
	_, _ = fmt.Sscanf(string(line), partMagic+" %d %x %x", &version, &own, &p.follows)
	switch {
	case version > partFormat:
		return part{}, ErrNewer
	case !bytes.Equal(p.text(), text):
		return part{}, errDamagedPart
	}
	return p, nil
}

// partStem starts the name of each of the File's parts, and a number from 1 ends it.
func (f File[T]) partStem() string { return "parts/" + f.Name + "." }

func (f File[T]) partName(number int) string { return f.partStem() + strconv.Itoa(number) }

// readPart returns a part and its text, from its spare copy if it is damaged.
func (f File[T]) readPart(s *Store, number int) (p part, text []byte, err error) {
	text, err = s.Files.Read(f.partName(number), f.Limit)
	if err != nil {
		return part{}, nil, err
	}
	p, err = parsePart(text)
	if !errors.Is(err, errDamagedPart) {
		return p, text, err
	}
	text, err = s.Files.Read(SpareOf(f.partName(number)), f.Limit)
	if err != nil {
		return part{}, nil, errDamagedPart
	}
	p, err = parsePart(text)
	return p, text, err
}

// applyParts brings the value that was decoded from a text up to date. It stops at a part that is beyond repair.
func (f File[T]) applyParts(s *Store, value T, text []byte) (T, error) {
	if f.Changes == nil {
		return value, nil
	}
	for number := 1; ; number++ {
		next, nextText, err := f.readPart(s, number)
		switch {
		case errors.Is(err, fs.ErrNotExist), err == nil && next.follows != checksumOf(text):
			return value, nil
		case errors.Is(err, errDamagedPart):
			f.tellOfLostPart(s, number, err)
			return value, nil
		case err != nil:
			return value, err
		}
		changed, err := f.Changes.Apply(value, next.change)
		if err != nil {
			f.tellOfLostPart(s, number, err)
			return value, nil
		}
		value = changed
		text = nextText
	}
}

func (f File[T]) tellOfLostPart(s *Store, number int, cause error) {
	const notice = "%s is damaged (%v), so %s lacks its latest changes."
	s.Notify(fmt.Sprintf(notice, f.partName(number), cause, f.Name))
}

// HasParts reports whether the file's own text may be behind its value.
func (f File[T]) HasParts(s *Store) bool {
	_, err := s.Files.Head(f.partName(1), 0)
	return err == nil
}

// Stamp returns a number that changes with the file or its parts. It costs far less than decoding them.
func (f File[T]) Stamp(s *Store) uint32 {
	var stamp uint32
	text, err := s.Files.Read(f.Name, f.Limit)
	for number := 1; err == nil; number++ {
		stamp = crc32.Update(stamp, crc32.IEEETable, text)
		text, err = s.Files.Read(f.partName(number), f.Limit)
	}
	return stamp
}

// removeParts is for after the text that they follow has gone. One that stays does no harm, so no error is told.
func (f File[T]) removeParts(s *Store) {
	if f.Changes == nil {
		return
	}
	for _, stem := range []string{f.partStem(), SpareOf(f.partStem())} {
		folder := path.Dir(stem)
		entries, _ := s.Files.List(folder)
		for _, entry := range entries {
			if name := folder + "/" + entry.Name; strings.HasPrefix(name, stem) {
				_ = s.Files.Remove(name)
			}
		}
	}
}
