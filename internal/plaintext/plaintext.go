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

// A LimitError refuses a file for its size, which it gives in bytes.
type LimitError int64

func (e LimitError) Error() string {
	return fmt.Sprintf("the file is over the limit of %d MiB", e>>20)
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
	if bytes.HasPrefix(data, []byte{0xFF, 0xFE}) || bytes.HasPrefix(data, []byte{0xFE, 0xFF}) {
		// The decoder replaces what it cannot read, so it has no error to give.
		data, _ = utf.UTF16(utf.LittleEndian, utf.UseBOM).NewDecoder().Bytes(data)
	}
	text := strings.TrimPrefix(string(data), "\uFEFF")
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}

// Printable reports whether r is safe to put on a line of a terminal or a file.
func Printable(r rune) bool {
	steers := unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	return r == ' ' || r != utf8.RuneError && !steers && !unicode.IsSpace(r)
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
	between := func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }
	words := strings.FieldsFunc(strings.ToLower(text), between)
	slug := strings.Join(words, "-")
	return strings.TrimSuffix(slug[:min(len(slug), 48)], "-")
}
