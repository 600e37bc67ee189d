package conveyor

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
)

// This file turns a pack's bytes into text.

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n")

// decode guesses the encoding, and returns UTF-8 with "\n" line ends.
func decode(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		text, err := utf.UTF16(order, utf.UseBOM).NewDecoder().Bytes(data)
		return lineEnds.Replace(string(text)), err
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	if !utf8.ValidString(text) {
		text = fromWindows1252(text)
	}
	return lineEnds.Replace(text), nil
}

// utf16Order recognises UTF-16 by its byte-order mark, or by its zero bytes.
func utf16Order(data []byte) (order utf.Endianness, ok bool) {
	// Even one block has this many in its line ends, so fewer are strays.
	const fewestZeros = 3
	const openingBytes = 64
	opening := data[:min(len(data), openingBytes)]
	firstZero := bytes.IndexByte(opening, 0)
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return utf.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return utf.BigEndian, true
	case firstZero < 0 || bytes.Count(data, []byte{0}) < fewestZeros:
		return order, false
	case firstZero%2 == 1:
		return utf.LittleEndian, true
	}
	return utf.BigEndian, true
}

// fromWindows1252 converts all of the text, or only its stray bytes if the rest is UTF-8.
func fromWindows1252(text string) string {
	keepUTF8 := holdsUTF8(text)
	var converted strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if size == 1 || !keepUTF8 {
			r = charmap.Windows1252.DecodeByte(text[0])
			size = 1
		}
		converted.WriteRune(r)
		text = text[size:]
	}
	return converted.String()
}

// holdsUTF8 looks for a character of several bytes that is no accident. In
// Windows-1252, an accented letter and the punctuation after it can form one.
func holdsUTF8(text string) bool {
	// UTF-8's own accented letters begin with a byte up to this one.
	const lastLatinLead = 0xC5
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		if size > 1 && text[0] <= lastLatinLead {
			return true
		}
		for i := 1; i < size; i++ {
			if !strings.ContainsRune("…‘’“”«»–—·®™\u00A0", charmap.Windows1252.DecodeByte(text[i])) {
				return true
			}
		}
		text = text[size:]
	}
	return false
}
