package fumen

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// A comment is its length, and then groups of characters. A group is a number whose digits count up from the space.
const (
	lengthDigits   = 2
	longestComment = base*base - 1
	groupDigits    = 5
	groupLength    = 4
	characterBase  = 96
)

func readComment(d *digits) (string, error) {
	length, err := d.take(lengthDigits)
	if err != nil {
		return "", err
	}
	var text []byte
	for len(text) < length {
		group, err := d.take(groupDigits)
		if err != nil {
			return "", err
		}
		for range groupLength {
			text = append(text, byte(' '+group%characterBase))
			group /= characterBase
		}
	}
	return unescape(string(text[:length])), nil
}

// escapeOrCharacter matches one unit of UTF-16, as JavaScript's escape function writes it.
var escapeOrCharacter = regexp.MustCompile(`%u[[:xdigit:]]{4}|%[[:xdigit:]]{2}|.`)

func unescape(text string) string {
	var units []uint16
	for _, written := range escapeOrCharacter.FindAllString(text, -1) {
		unit := uint64(written[0])
		if len(written) > 1 {
			// The pattern lets only hex digits through, so this cannot fail.
			unit, _ = strconv.ParseUint(strings.TrimLeft(written, "%u"), 16, 16)
		}
		units = append(units, uint16(unit))
	}
	return string(utf16.Decode(units))
}

// writeComment takes a quiz, which is ASCII.
func writeComment(d *digits, quiz string) error {
	var text []byte
	for _, character := range []byte(quiz) {
		if character >= 'A' && character <= 'Z' {
			text = append(text, character)
		} else {
			text = fmt.Appendf(text, "%%%02X", character)
		}
	}
	if len(text) > longestComment {
		return errors.New("the queue is too long for a fumen string, which holds about 4,000 pieces")
	}
	d.put(len(text), lengthDigits)
	for characters := range slices.Chunk(text, groupLength) {
		group := 0
		for _, character := range slices.Backward(characters) {
			group = group*characterBase + int(character-' ')
		}
		d.put(group, groupDigits)
	}
	return nil
}
