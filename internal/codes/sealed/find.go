package sealed

import (
	"errors"
	"strings"
)

// This file finds the one code in a message.

var errSecondCode = errors.New("there is a second challenge or pack's link here; give one at a time")

// markup is what an address, a web page or a log makes of a space, a line's end or a reply's mark.
// Unlike those, it has letters, which would pass for part of a code.
var markup = strings.NewReplacer(
	"%20", " ", "%0A", " ", "%0a", " ", "%0D", " ", "%0d", " ", "%3E", " ", "%3e", " ",
	"&gt;", " ", "&nbsp;", " ", "<br>", " ", "<br/>", " ", "<br />", " ", "<wbr>", " ", `\n`, " ", `\r`, " ",
)

// maxDamaged is how many damaged codes are tried, since each try may read all the rest of the message.
const maxDamaged = 4

// Find returns the code in a message, which may be a damaged one. It reports false if there is no sign of any.
// The same code may be there twice, or once whole and once shortened, as the label of a link is.
func Find(message string) (Code, bool) {
	text := markup.Replace(withoutComments(message))
	var whole *sighting
	var damaged []sighting
	for at := 0; len(damaged) < maxDamaged; {
		next, found := sightFrom(text, at)
		if !found {
			break
		}
		at = next.end
		switch {
		case next.Err != nil:
			damaged = append(damaged, next)
		case whole == nil:
			whole = &next
		case next.Text != whole.Text:
			return next.failed(errSecondCode).in(text), true
		}
	}
	if whole == nil {
		return findDamage(text, damaged)
	}
	for _, other := range damaged {
		if !strings.HasPrefix(whole.Text, other.startIn(text)) {
			return other.in(text), true
		}
	}
	return whole.in(text), true
}

// findDamage is Find for a text with no whole code.
func findDamage(text string, damaged []sighting) (Code, bool) {
	if len(damaged) > 0 {
		return damaged[0].in(text), true
	}
	for _, kind := range kinds {
		start := strings.Index(text, kind.linkKey)
		if start < 0 {
			continue
		}
		cause := ErrAltered
		if word, _ := nextWord(text[start+len(kind.linkKey):]); strings.HasPrefix(kind.mark, word) {
			cause = ErrCut
		}
		return sighting{Code: Code{Kind: kind, Err: kind.Blame(cause)}, start: start}.in(text), true
	}
	return Code{}, false
}

// withoutComments makes the comments of a pack file blank, since a pack may well give its own link in one.
func withoutComments(message string) string {
	const comment = "// "
	if !strings.Contains(message, comment) {
		return message
	}
	var text strings.Builder
	for line := range strings.Lines(message) {
		if strings.HasPrefix(line, comment) {
			line = "\n"
		}
		text.WriteString(line)
	}
	return text.String()
}

// A sighting is a code at a place in a text. A damaged one is taken to end after its first letter.
type sighting struct {
	Code
	start, end int
}

func (s sighting) failed(err error) sighting {
	return sighting{Code: Code{Kind: s.Kind, Err: err}, start: s.start, end: s.start + 1}
}

func (s sighting) in(text string) Code {
	s.Line = 1 + strings.Count(text[:s.start], "\n")
	return s.Code
}

// startIn returns as much of the code's head as stands in one piece.
func (s sighting) startIn(text string) string {
	word, _ := nextWord(text[s.start:])
	return word[:min(len(word), headEnd)]
}

// sightFrom returns the first code that starts at or after a place.
func sightFrom(text string, start int) (sighting, bool) {
	for ; start < len(text); start++ {
		for _, kind := range kinds {
			if kind.starts(text[start:]) {
				return kind.sight(text, start), true
			}
		}
	}
	return sighting{}, false
}

// starts reports whether a text begins with the kind's mark and a version.
func (k Kind) starts(text string) bool {
	if text[0] != k.mark[0] {
		return false
	}
	letters, _ := firstLetters(text, versionEnd)
	digit, marked := strings.CutPrefix(letters, k.mark)
	return marked && (digit == "" || digit[0] <= '9')
}

func (k Kind) sight(text string, start int) sighting {
	s := sighting{Code: Code{Kind: k}, start: start}
	code, rest, cause := gather(text[start:])
	if cause != nil {
		return s.failed(k.Blame(cause))
	}
	data, ok := fromLetters(code[headEnd:])
	if !ok {
		return s.failed(k.Blame(ErrAltered))
	}
	s.Text = code
	s.Data = data
	s.end = len(text) - len(rest)
	return s
}
