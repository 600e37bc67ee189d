package fumen

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// A quiz is a comment that gives the pieces, as "#Q=[H](C)NEXT" does. The zero quiz gives none.
type quiz struct {
	held tetris.Kind
	// queue starts with the piece in play. Pages share it, so its pieces are never changed.
	queue []tetris.Kind
}

// quizPattern allows for the spaces that people type, and for a remark after a semicolon.
var quizPattern = regexp.MustCompile(`(?is)^\s*#Q=\s*\[([IJLOSTZ]?)\]\s*\(([IJLOSTZ]?)\)([IJLOSTZ\s]*)(?:;(.*))?$`)

// splitQuiz returns a comment's quiz, if it has one, and the rest of its text.
func splitQuiz(comment string) (q quiz, rest string) {
	parts := quizPattern.FindStringSubmatch(comment)
	if parts == nil {
		return quiz{}, comment
	}
	held, errHeld := tetris.ParseKinds(parts[1])
	queue, errQueue := tetris.ParseKinds(parts[2] + parts[3])
	if errHeld != nil || errQueue != nil {
		return quiz{}, comment
	}
	q.queue = slices.Clip(queue)
	if len(held) > 0 {
		q.held = held[0]
	}
	return q, parts[4]
}

// after returns the quiz once a piece has been played. One that the quiz does not offer changes nothing.
func (q quiz) after(played tetris.Kind) quiz {
	switch {
	case played == tetris.None:
		return q
	case len(q.queue) > 0 && q.queue[0] == played:
		q.queue = q.queue[1:]
	case len(q.queue) > 0 && q.held == played:
		q = quiz{held: q.queue[0], queue: q.queue[1:]}
	case len(q.queue) > 1 && q.held == tetris.None && q.queue[1] == played:
		q = quiz{held: q.queue[0], queue: q.queue[2:]}
	case q.held == played:
		q.held = tetris.None
	}
	// The last piece of all comes out of the hold by itself.
	if len(q.queue) == 0 && q.held != tetris.None {
		return quiz{queue: []tetris.Kind{q.held}}
	}
	return q
}

// String returns the quiz as a comment, or "" for the zero quiz.
func (q quiz) String() string {
	if q.held == tetris.None && len(q.queue) == 0 {
		return ""
	}
	held := ""
	if q.held != tetris.None {
		held = q.held.String()
	}
	var letters strings.Builder
	for _, kind := range q.queue {
		letters.WriteString(kind.String())
	}
	queue := letters.String()
	inPlay := min(1, len(queue))
	return fmt.Sprintf("#Q=[%s](%s)%s", held, queue[:inPlay], queue[inPlay:])
}
