package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// This file reads the header's keys that every replay has. The others belong to its Setup.

func (p *parser) readKey(key, value string) (err error) {
	r := &p.replay
	switch key {
	case "game":
		// It was read ahead of the rest.
	case "revision":
		p.revision, err = parseRevision(value, r.Setup.NewestRevision())
	case "id":
		r.ID, err = parseID(value)
	case "origin":
		r.origin = plaintext.Name(value)
	case "taken-over":
		r.TakenOver, err = parseTakenOver(value)
	case "date":
		r.Date, err = parseDate(value)
	case "unranked":
		r.Unranked, err = match.ParseToggle(value)
	case "result":
		r.resultLine = p.line
		r.Result, err = parseResult(value)
	case match.SeedKey:
		p.seedWarning = warnOfSeed(value, p.line)
		err = p.setup.Key(key, value)
	default:
		err = p.setup.Key(key, value)
	}
	return err
}

func parseRevision(value string, newest int) (int, error) {
	n, err := match.ParseNumber[int](value)
	switch {
	case err != nil || n < firstRevision:
		return 0, fmt.Errorf("revision %.40q is not a version number", value)
	case n > newest:
		return 0, fmt.Errorf("%w: it has revision %d of the rules, and this one has %d", ErrNewer, n, newest)
	}
	return n, nil
}

// parseID is strict because the ID becomes a file's name.
func parseID(value string) (string, error) {
	if value != plaintext.Slug(value) {
		return "", fmt.Errorf("id %.60q may hold only lower-case letters, digits and dashes", value)
	}
	return value, nil
}

func parseTakenOver(value string) (int, error) {
	ticks, err := match.ParseNumber[int](value)
	if err != nil || ticks < 0 {
		return 0, fmt.Errorf("taken-over %.40q is not a number of ticks", value)
	}
	return ticks, nil
}

func parseDate(value string) (time.Time, error) {
	date, err := time.Parse(time.RFC3339, value)
	if err != nil {
		return time.Time{}, fmt.Errorf("date %.40q is not like 2026-12-25T18:30:00Z", value)
	}
	return date, nil
}

func parseResult(value string) (*match.Result, error) {
	var result match.Result
	for field := range strings.FieldsSeq(value) {
		name, text, _ := strings.Cut(field, "=")
		var err error
		switch name {
		case "ticks":
			result.Ticks, err = match.ParseNumber[int](text)
		case "score":
			result.Score, err = strconv.ParseInt(text, 10, 64)
		case "wins":
			result.Wins, err = parseWins(text)
		case "reason":
			result.Reason = plaintext.Slug(text)
		default:
			err = errors.ErrUnsupported
		}
		if err != nil {
			const example = "ticks=600 score=40 reason=goal"
			return nil, fmt.Errorf("%.40q does not belong in a result, which is like %s", field, example)
		}
	}
	return &result, nil
}

func parseWins(text string) ([match.MostSeats]int, error) {
	left, right, _ := strings.Cut(text, ",")
	first, errFirst := match.ParseNumber[int](left)
	second, errSecond := match.ParseNumber[int](right)
	return [...]int{first, second}, errors.Join(errFirst, errSecond)
}

// Invisible is what chats and web pages slip into text: zero-width spaces, soft hyphens and marks of direction.
const Invisible = "\u00AD\u200B\u200E\u200F\u202A\u202B\u202C\u2060\u2066\u2067\u2068\u2069\uFEFF"

var (
	errNoteInSeed = errors.New(`the "//" and what follows are part of the seed, and change the game; ` +
		"put a comment on a line of its own, or the seed in double quotes")
	errInvisibleInSeed = errors.New("the seed holds an invisible character, which changes the game; " +
		"type it again, or put it in double quotes")
)

// warnOfSeed returns a warning, or nil. A seed is any text, so what looks like a comment cannot be taken off it.
func warnOfSeed(value string, line int) *Error {
	if _, err := strconv.Unquote(value); err == nil && value[0] == '"' {
		return nil
	}
	// The slashes of a web address do not look like a comment.
	if strings.Count(value, "//") > strings.Count(value, "://") {
		return &Error{line, errNoteInSeed}
	}
	if strings.ContainsAny(value, Invisible) {
		return &Error{line, errInvisibleInSeed}
	}
	return nil
}
