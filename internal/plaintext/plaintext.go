// Package plaintext takes in text from people and their files: it reads within
// a limit, decodes what editors save, and makes names safe to show.
package plaintext

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	utf "golang.org/x/text/encoding/unicode"
)

// MaxName is the longest name, in characters.
const MaxName = 80

const maxSlug = 48

// Text in UTF-16 starts with one of these marks, which gives the order of its bytes.
var (
	littleEndianMark = []byte{0xFF, 0xFE}
	bigEndianMark    = []byte{0xFE, 0xFF}
)

// A LimitError refuses a file for its size, which it gives in bytes.
type LimitError int64

func (e LimitError) Error() string {
	const mebibyte = 1 << 20
	return fmt.Sprintf("the file is over the limit of %d MiB", e/mebibyte)
}

// ReadAll reads everything, or returns a LimitError. A file that knows its
// size is refused without reading it.
func ReadAll(r io.Reader, limit int64) ([]byte, error) {
	if file, ok := r.(fs.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() && info.Size() > limit {
			return nil, LimitError(limit)
		}
	}
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if int64(len(data)) > limit {
		return nil, LimitError(limit)
	}
	return data, err
}

// Decode returns UTF-8 with "\n" line ends, from UTF-8 or marked UTF-16 with any.
func Decode(data []byte) string {
	if bytes.HasPrefix(data, littleEndianMark) || bytes.HasPrefix(data, bigEndianMark) {
		// The decoder replaces what it cannot read, so it has no error to give.
		data, _ = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().Bytes(data)
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\r", "\n")
}

// Printable reports whether r is safe to put on a line of a terminal or a file.
func Printable(r rune) bool {
	if unicode.IsSpace(r) {
		return r == ' '
	}
	isControl := unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	return !isControl && r != utf8.RuneError
}

// Line replaces whatever is not printable.
func Line(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case Printable(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return utf8.RuneError
	}, text)
}

// Name makes one short printable line of any text.
func Name(text string) string {
	runes := []rune(strings.TrimSpace(Line(text)))
	return strings.TrimSpace(string(runes[:min(len(runes), MaxName)]))
}

// Slug makes an identifier of any text: the letters a to z, digits and dashes.
func Slug(text string) string {
	isSeparator := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	words := strings.FieldsFunc(strings.ToLower(text), isSeparator)
	slug := strings.Join(words, "-")
	return strings.TrimSuffix(slug[:min(len(slug), maxSlug)], "-")
}
