package conveyor

import (
	"bytes"
	"iter"
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/conveyor/conveyor/forms"
)

// This file turns a pack as people save it into clean lines.

// decode guesses the encoding from a byte-order mark, from the zero bytes of
// UTF-16, or from the text not being UTF-8.
func decode(data []byte) (string, error) {
	guess := utf.UTF8BOM
	head := data[:min(len(data), 64)]
	switch zero := bytes.IndexByte(head, 0); {
	case bytes.HasPrefix(head, []byte{0xFF, 0xFE}), bytes.HasPrefix(head, []byte{0xFE, 0xFF}), zero%2 == 1:
		guess = utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case zero >= 0:
		guess = utf.UTF16(utf.BigEndian, utf.UseBOM)
	case !utf8.Valid(data):
		guess, data = charmap.Windows1252, bytes.TrimPrefix(data, []byte("\uFEFF"))
	}
	text, err := guess.NewDecoder().Bytes(data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n").Replace(string(text)), err
}

// A packLine is a line that is not blank.
type packLine struct {
	number int
	text   string
	// gap is the number of blank lines just above.
	gap int
	// garbled means that a control character was replaced.
	garbled bool
}

const separators = " ,;"

func packLines(text string) iter.Seq[packLine] {
	return func(yield func(packLine) bool) {
		var line packLine
		for raw := range strings.SplitSeq(text, "\n") {
			line.number++
			clean := plain(raw)
			if line.text = unquote(strings.Trim(clean, separators)); line.text == "" {
				line.gap++
				continue
			}
			line.garbled = strings.Count(clean, "\uFFFD") > strings.Count(raw, "\uFFFD")
			if !yield(line) {
				return
			}
			line.gap = 0
		}
	}
}

// usualGap is the fewest blank lines between two others: 0 unless the whole file is double-spaced.
func usualGap(text string) int {
	least, first := math.MaxInt, true
	for line := range packLines(text) {
		if isFence(line.text) {
			first = true
			continue
		}
		if !first {
			least = min(least, line.gap)
		}
		if first = false; least == 0 {
			break
		}
	}
	return least
}

// unquote undoes a spreadsheet's quoting of the cells of a line.
func unquote(line string) string {
	if !strings.HasPrefix(line, `"`) || strings.Count(line, `"`)%2 == 1 {
		return line
	}
	var cells strings.Builder
	parts := strings.Split(line[1:], `"`)
	for i, part := range parts {
		// Odd parts lie between a closing quote and an opening one.
		if i%2 == 1 && part == "" && i < len(parts)-1 {
			part = `"`
		}
		cells.WriteString(part)
	}
	if text := strings.TrimSpace(cells.String()); strings.Trim(text, separators) != "" {
		return text
	}
	return ""
}

func isFence(line string) bool {
	return strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~")
}

func isCode(word string) bool {
	_, err := forms.ParseCode(word)
	return err == nil
}

// splitKey reads "key: value", where a key is one word.
func splitKey(line string) (key, value string, ok bool) {
	key, value, ok = strings.Cut(line, ":")
	key = strings.ToLower(strings.TrimSpace(key))
	notWord := func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '_' }
	if !ok || len(key) < 2 || strings.ContainsFunc(key, notWord) || strings.Trim(key, "x-_") == "" {
		return "", "", false
	}
	// A spreadsheet may hold the value in the next cell.
	return key, strings.TrimSpace(strings.TrimLeft(value, ",;")), true
}

const (
	solidMarks = "#xX1█"
	holeMarks  = ".-_0·"
)

// cellMarks returns a row's characters, with the separators out and each ellipsis spelled out.
func cellMarks(line string) string { return cellCleaner.Replace(line) }

var cellCleaner = strings.NewReplacer("…", "...", " ", "", ",", "", ";", "")

// looksLikeRow tells a row, even a faulty one, from free text above the first block.
func looksLikeRow(line string) bool {
	const longest = 5
	cells, marks := cellMarks(line), 0
	for _, r := range cells {
		if strings.ContainsRune(solidMarks+holeMarks, r) {
			marks++
		}
	}
	length := utf8.RuneCountInString(cells)
	spread := marks == length || len(strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(separators, r) })) == length
	return marks >= 3 && (utf8.RuneCountInString(line) <= longest || length <= longest && spread)
}
