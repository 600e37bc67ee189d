package match

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
)

// Words is how one game's inputs are written on the lines of a replay.
type Words struct {
	buttons []buttonWord
	// lacks has the words for what the game has only in other modes.
	lacks []string
	// moveWords start the moves that go on with more words.
	moveWords []string
	// talkWords do too, but they also start many a sentence, as in "take a look".
	talkWords []string
	// readOther takes a word that is not a button, and whatever follows it as part of the same move.
	readOther func(word string, line *Line) (move, error)
	// appendMove is needed only by a game that has moves.
	appendMove func(text []byte, m move) []byte
}

type buttonWord struct {
	word   string
	button Buttons
	// once is for a button that is never held.
	once bool
}

// The words for help, which may stand on a line with no number of ticks.
const (
	undoWord = "undo"
	hintWord = "hint"
)

// SeatSeparator stands between the seats' parts of a line, in the replay of a game for two.
const SeatSeparator = "|"

const forfeitWord = "forfeit"

// withForfeit adds the word for giving up, or else notes that the game lacks it.
func (w Words) withForfeit(allowed bool) Words {
	if allowed {
		w.buttons = append(slices.Clip(w.buttons), buttonWord{word: forfeitWord, button: forfeitButton, once: true})
	} else {
		w.lacks = append(slices.Clip(w.lacks), forfeitWord)
	}
	return w
}

func lackedWords(traits Traits) (words []string) {
	if !traits.Undo {
		words = append(words, undoWord)
	}
	if !traits.Hints {
		words = append(words, hintWord)
	}
	return words
}

// everyKindsWords is worked out once, since a search of a message asks about each of its lines.
var everyKindsWords = sync.OnceValue(func() (all Words) {
	for _, setup := range kinds {
		words := setup.Words()
		all.buttons = append(all.buttons, words.buttons...)
		all.moveWords = append(all.moveWords, words.moveWords...)
		all.talkWords = append(all.talkWords, words.talkWords...)
	}
	return all.withForfeit(true)
})

// IsInputWord reports whether a word in lower case is a button or starts a move, in any kind of game.
func IsInputWord(word string) bool {
	isButton := slices.ContainsFunc(everyKindsWords().buttons, func(b buttonWord) bool { return b.word == word })
	return isButton || StartsMove(word) || slices.Contains(everyKindsWords().talkWords, word)
}

// StartsMove reports whether a word in lower case starts a move that goes on with more words, in any kind of game.
// It is false for a word that may as well start talk; see IsWholeMove.
func StartsMove(word string) bool { return slices.Contains(everyKindsWords().moveWords, word) }

// IsWholeMove reports whether a line is one move that starts like talk, and nothing else, in any kind of game.
func IsWholeMove(line Line) bool {
	word := line.Next()
	if !slices.Contains(everyKindsWords().talkWords, word) {
		return false
	}
	return slices.ContainsFunc(kinds, func(setup Setup) bool {
		rest := line
		_, err := setup.Words().readOther(word, &rest)
		return err == nil && rest.Next() == ""
	})
}

// A Line hands out its words without making a list of them.
type Line string

// Next takes the next word, in lower case, or "" at the end.
func (l *Line) Next() string {
	const spaces = " \t\u00A0"
	text := strings.TrimLeft(string(*l), spaces)
	end := strings.IndexAny(text, spaces)
	if end < 0 {
		end = len(text)
	}
	*l = Line(text[end:])
	return strings.ToLower(text[:end])
}

// StandsAlone reports whether a word may start a line, which then lasts one tick.
func (Words) StandsAlone(word string) bool { return word == undoWord || word == hintWord }

// Read reads what a line says after its number of ticks.
func (w Words) Read(line Line) (in Input, err error) {
	for word := line.Next(); word != ""; word = line.Next() {
		if slices.Contains(w.lacks, word) {
			return in, fmt.Errorf("this mode has no %s", word)
		}
		if w.readButton(&in, word) {
			continue
		}
		// Only this copy escapes to the heap, so a line of buttons allocates nothing.
		rest := line
		m, err := w.readOther(word, &rest)
		if err != nil {
			return in, err
		}
		line = rest
		if in.move.verb != 0 {
			return in, errors.New("a line may hold only one move")
		}
		in.move = m
	}
	return in, nil
}

// readButton reports whether the word was one.
func (w Words) readButton(in *Input, word string) bool {
	name, anew := strings.CutSuffix(word, "!")
	i := slices.IndexFunc(w.buttons, func(b buttonWord) bool { return b.word == name })
	if i < 0 {
		return false
	}
	switch b := w.buttons[i]; {
	case b.once:
		in.Once |= b.button
	case anew:
		in.Held |= b.button
		in.Pressed |= b.button
	default:
		in.Held |= b.button
	}
	return true
}

// HasMoves reports whether the game has any. If not, Append must not be given one.
func (w Words) HasMoves() bool { return w.appendMove != nil }

// Append writes an input's words, each after a space, given what the line before held.
func (w Words) Append(text []byte, in Input, held Buttons) []byte {
	for _, b := range w.buttons {
		if (in.Held|in.Pressed|in.Once)&b.button != 0 {
			text = append(text, ' ')
			text = append(text, b.word...)
		}
		if in.Pressed&held&b.button != 0 {
			text = append(text, '!')
		}
	}
	if in.move.verb != 0 {
		text = w.appendMove(text, in.move)
	}
	return text
}
