package conveyor

import (
	"math"
	"slices"
	"strings"
	"unicode"
)

// This file turns a pack's text into clean lines.

// separators may stand between cells, and a spreadsheet leaves them at either end of a line.
const separators = " ,;"

type lineKind int

const (
	// A bare line is a row, a list of codes or free text; packguess.go tells which.
	bareLine lineKind = iota
	keyLine
	commentLine
	fenceLine
)

// A packLine is a line that is not blank.
type packLine struct {
	kind   lineKind
	number int
	text   string
	// key belongs to a keyLine, and value to a keyLine or a commentLine.
	key, value string
	// row is a bareLine taken as cells.
	row row
	// gap is the number of blank lines just above.
	gap int
	// garbled means that a control character was replaced.
	garbled bool
}

// A lineScanner hands out a text's lines. A copy of one can look ahead.
type lineScanner struct {
	// watch, if it is set, is told now and then how many bytes are left.
	watch  func(left int)
	rest   string
	number int
	// usualGap is the fewest blank lines between two others: 0 unless the whole text is double-spaced.
	usualGap int
	// orderKeys means that the text has the keys of format 2.
	orderKeys bool
}

func scanLines(text string, watch func(left int)) lineScanner {
	s := lineScanner{rest: text, usualGap: math.MaxInt, orderKeys: hasOrderKeys(text), watch: watch}
	ahead := s
	// The gaps at the start and on either side of a fence say nothing of the text's spacing.
	atStart := true
	for line := range ahead.all {
		if !atStart && line.kind != fenceLine {
			s.usualGap = min(s.usualGap, line.gap)
		}
		if s.usualGap == 0 {
			break
		}
		atStart = line.kind == fenceLine
	}
	return s
}

// all yields the lines that are left.
func (s *lineScanner) all(yield func(packLine) bool) {
	const linesPerWatch = 64
	for count := 1; ; count++ {
		if count%linesPerWatch == 0 && s.watch != nil {
			s.watch(len(s.rest))
		}
		line, ok := s.next()
		if !ok || !yield(line) {
			return
		}
	}
}

func (s *lineScanner) next() (line packLine, ok bool) {
	for gap := 0; s.rest != ""; gap++ {
		var raw string
		raw, s.rest, _ = strings.Cut(s.rest, "\n")
		s.number++
		clean := plain(raw)
		text := unquoteCells(strings.Trim(clean, separators))
		if text == "" {
			continue
		}
		line = s.parse(text)
		line.number = s.number
		line.gap = gap
		line.garbled = strings.Count(clean, "\uFFFD") > strings.Count(raw, "\uFFFD")
		return line, true
	}
	return packLine{}, false
}

func (s *lineScanner) parse(text string) packLine {
	if !s.orderKeys {
		return parseLine(text)
	}
	line, ok := parseOrderKey(text)
	if !ok {
		return parseLine(text)
	}
	return line
}

func isFence(text string) bool {
	return strings.HasPrefix(text, "```") || strings.HasPrefix(text, "~~~")
}

// parseLine reads a line as format 1 does.
func parseLine(text string) packLine {
	if isFence(text) {
		// People often start the pack on the fence's own line, where a language's name would go.
		inside := parseLine(strings.Trim(text, "`~ "))
		if inside.hasKnownKey() || inside.holdsBlocks() || onlyCodes(inside.text) != nil {
			return inside
		}
		return packLine{kind: fenceLine, text: text}
	}
	if comment, ok := strings.CutPrefix(text, "//"); ok {
		return packLine{kind: commentLine, text: text, value: strings.TrimSpace(comment)}
	}
	if message := withoutChatLabel(text); message != text {
		said := parseUnlabelled(message)
		if said.belongsInPack() {
			return said
		}
	}
	return parseUnlabelled(text)
}

// parseUnlabelled reads a line that is neither a fence nor a comment, and has no chat's label to take off.
func parseUnlabelled(text string) packLine {
	if key, value, ok := splitKey(text); ok {
		return packLine{kind: keyLine, text: text, key: key, value: value}
	}
	if isSeparatorHint(text) {
		return packLine{kind: fenceLine, text: text}
	}
	return packLine{kind: bareLine, text: text, row: parseRow(text)}
}

var knownKeys = []string{"format", "title", "author", "name", "codes", "code"}

func (l packLine) hasKnownKey() bool { return slices.Contains(knownKeys, l.key) }

// splitKey reads "key: value", where a key is one word.
func splitKey(line string) (key, value string, ok bool) {
	// A full-width colon is common in titles, so it counts only after one of the format's keys.
	key, value, ok = strings.Cut(line, "：")
	if !ok || !slices.Contains(knownKeys, foldKey(key)) {
		key, value, ok = strings.Cut(line, ":")
	}
	if !ok {
		return "", "", false
	}
	key = foldKey(key)
	notWord := func(r rune) bool { return !unicode.IsLetter(r) && r != '-' && r != '_' }
	onlyMarks := strings.Trim(key, "x-_") == ""
	if len(key) < 2 || strings.ContainsFunc(key, notWord) || onlyMarks {
		return "", "", false
	}
	return key, keyValue(value), true
}

// keyValue tidies what follows a key's colon. A spreadsheet may hold the value in the next cell.
func keyValue(text string) string { return strings.TrimSpace(strings.TrimLeft(text, ",;")) }

func foldKey(key string) string { return strings.ToLower(strings.Map(narrow, strings.TrimSpace(key))) }

// narrow gives the ASCII for a full-width character.
func narrow(r rune) rune {
	switch {
	case r >= '！' && r <= '～':
		return r - '！' + '!'
	case r == '、':
		return ','
	}
	return r
}

// withoutQuoting takes off the "> " of a quoted message. Where no block is
// quoted it changes nothing, since the sign may be part of a title.
func withoutQuoting(text string) string {
	if !strings.ContainsAny(text, ">＞") {
		return text
	}
	var unquoted strings.Builder
	blocksAreQuoted := false
	for line := range strings.Lines(text) {
		inside, quoted := cutQuoting(line)
		if quoted && !blocksAreQuoted {
			blocksAreQuoted = parseLine(plain(inside)).holdsBlocks()
		}
		unquoted.WriteString(inside)
	}
	if blocksAreQuoted {
		return unquoted.String()
	}
	return text
}

func cutQuoting(line string) (inside string, quoted bool) {
	inside = strings.TrimLeft(line, ">＞ \u00A0\u3000")
	prefix := strings.TrimSuffix(line, inside)
	if !strings.ContainsAny(prefix, ">＞") {
		return line, false
	}
	return inside, true
}
