package codes

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/conveyor/conveyor/internal/codes/hatetris"
	"github.com/conveyor/conveyor/internal/replay"
)

// This file finds a HATETRIS code in a message. A code has no checksum, and nearly any piece of one
// is another game. But a whole code ends on the move that loses, so playing it is a good test.

// joiners belong in some words and emoji, but never in a code.
const joiners = "\u200C\u200D"

var (
	errDamagedCode = errors.New("the HATETRIS code is damaged or cut short; copy it again")
	errUnclearCode = errors.New("it is not clear where the HATETRIS code starts; put it on a line of its own")
	errCodeRunsOn  = errors.New("the game ends before its HATETRIS code does, " +
		"so a part may be missing, or two codes may have run together")
	errCodeStops = errors.New("the HATETRIS code stops before its game ends, so it may have been cut short")
)

// readCodeIn reads the one code in a message. It returns no replay and no error if there is none.
func readCodeIn(message string) (*replay.Replay, error) {
	text := withoutQuoting(message)
	var found []stretch
	for _, spelling := range hatetris.Spellings() {
		for s := range stretches(text, &spelling) {
			found = append(found, s)
			if len(found) > 1 {
				return nil, secondCodeError(found[0].line(), found[1].line())
			}
		}
	}
	if len(found) == 0 {
		return nil, nil
	}
	return found[0].read()
}

func secondCodeError(a, b int) error {
	const format = "here is a second HATETRIS code, or more of the one on line %d; give one code, in one piece"
	return &replay.Error{Line: max(a, b), Err: fmt.Errorf(format, min(a, b))}
}

func withoutQuoting(message string) string {
	var text strings.Builder
	text.Grow(len(message) + 1)
	for line := range strings.Lines(message) {
		line, _ = unquote(line)
		text.WriteString(line)
		text.WriteByte('\n')
	}
	return text.String()
}

// A span is a part of a text, in bytes.
type span struct{ start, end int }

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) || hatetris.IsLoneByte(r) }

// wordsOf gives the runs of letters and digits.
func wordsOf(text string) iter.Seq[span] {
	return func(yield func(span) bool) {
		end := 0
		for {
			gap := strings.IndexFunc(text[end:], inWord)
			if gap < 0 {
				return
			}
			start := end + gap
			end = len(text) - len(strings.TrimLeftFunc(text[start:], inWord))
			if !yield(span{start, end}) {
				return
			}
		}
	}
}

// doubtfulWords is how many words on either side of a code are tried as pieces of it.
const doubtfulWords = 4

// A stretch is words of one spelling with only space between them.
type stretch struct {
	text     string
	spelling *hatetris.Spelling
	// core runs from the first word that is surely code to the last.
	core span
	// before and after are the words next to the core that may be code or talk, the nearest first.
	before, after []span
}

// stretches gives each stretch that is likely a code.
func stretches(text string, spelling *hatetris.Spelling) iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		empty := stretch{text: text, spelling: spelling}
		s := empty
		lastEnd := 0
		for at := range wordsOf(text) {
			word := text[at.start:at.end]
			sure := spelling.Sure(word)
			fits := sure || spelling.Fits(word)
			if !fits || strings.TrimSpace(text[lastEnd:at.start]) != "" {
				if s.isCode() && !yield(s) {
					return
				}
				s = empty
			}
			if fits {
				s.add(at, sure)
			}
			lastEnd = at.end
		}
		if s.isCode() {
			yield(s)
		}
	}
}

func (s *stretch) hasCore() bool { return s.core.end > 0 }

func (s *stretch) add(word span, sure bool) {
	switch {
	case sure && !s.hasCore():
		s.core = word
	case sure:
		s.core.end = word.end
		s.after = s.after[:0]
	case !s.hasCore():
		nearest := s.before[:min(len(s.before), doubtfulWords-1)]
		s.before = slices.Insert(nearest, 0, word)
	case len(s.after) < doubtfulWords:
		s.after = append(s.after, word)
	}
}

func (s *stretch) isCode() bool {
	if !s.hasCore() {
		return false
	}
	if s.spelling.Likely == nil {
		return true
	}
	part := s.core
	if len(s.after) > 0 {
		part.end = s.after[len(s.after)-1].end
	}
	return s.spelling.Likely(s.join(part))
}

func (s *stretch) line() int { return 1 + strings.Count(s.text[:s.core.start], "\n") }

// join returns a part of the text without its spaces and line ends.
func (s *stretch) join(part span) string {
	var code strings.Builder
	for piece := range strings.FieldsSeq(s.text[part.start:part.end]) {
		code.WriteString(piece)
	}
	return code.String()
}

// read takes the one reading that is a whole game or, failing that, the one that the layout suggests.
func (s *stretch) read() (*replay.Replay, error) {
	// No spelling takes more than two bytes a move, and trying each reading of a huge code would be slow.
	if len(s.join(s.core)) > 2*hatetris.MaxMoves {
		return nil, &replay.Error{Line: s.line(), Err: replay.ErrTooLong}
	}
	starts := []int{s.core.start}
	for _, word := range s.before {
		starts = append(starts, word.start)
	}
	var whole []hatetris.Move
	for _, start := range starts {
		moves := s.wholeGameFrom(start)
		if moves == nil {
			continue
		}
		if whole != nil {
			return nil, &replay.Error{Line: s.line(), Err: errUnclearCode}
		}
		whole = moves
	}
	if whole != nil {
		return fromMoves(whole, s.line())
	}
	return s.readPartialGame()
}

// wholeGameFrom returns the moves of the whole game that starts there, or nil.
func (s *stretch) wholeGameFrom(start int) []hatetris.Move {
	for _, last := range slices.Concat([]span{s.core}, s.after) {
		moves, ok := s.spelling.Decode(s.join(span{start, last.end}))
		if ok && len(moves) <= hatetris.MaxMoves && hatetris.EndingOf(moves) == hatetris.EndsWithItsGame {
			return moves
		}
	}
	return nil
}

// readPartialGame reads a code that cannot be shown to be whole, and says so.
func (s *stretch) readPartialGame() (*replay.Replay, error) {
	moves, ok := s.spelling.Decode(s.join(s.byLayout()))
	if !ok {
		return nil, &replay.Error{Line: s.line(), Err: errDamagedCode}
	}
	r, err := fromMoves(moves, s.line())
	if err != nil {
		return nil, err
	}
	warning := &replay.Error{Line: s.line(), Err: errCodeStops}
	if hatetris.EndingOf(moves) == hatetris.RunsOn {
		warning.Err = errCodeRunsOn
	}
	r.Warnings = append(r.Warnings, warning)
	return r, nil
}

// byLayout widens the core by the doubtful words that no talk stands next to.
func (s *stretch) byLayout() span {
	part := s.core
	for _, word := range s.before {
		neighbour, _ := utf8.DecodeLastRuneInString(strings.TrimRight(s.text[:word.start], " \t"))
		if !inWord(neighbour) && !hatetris.IsOrdinaryWord(s.text[word.start:word.end]) {
			part.start = word.start
		}
	}
	for _, word := range s.after {
		neighbour, _ := utf8.DecodeRuneInString(strings.TrimLeft(s.text[word.end:], " \t"))
		if !inWord(neighbour) && !hatetris.IsOrdinaryWord(s.text[word.start:word.end]) {
			part.end = word.end
		}
	}
	return part
}
