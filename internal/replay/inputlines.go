package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
)

// This file reads the lines under "input:".

// HashWord starts a line that gives the state hash.
const HashWord = "hash"

func (p *parser) readInput() error {
	r := &p.replay
	r.runs = make([]run, 0, min(strings.Count(p.rest, "\n")+1, MaxTicks))
	words := r.Setup.Words()
	var ticks int32
	var held match.Buttons
	for text, ok := p.next(); ok; text, ok = p.next() {
		text, _, _ = strings.Cut(text, "//")
		line := match.Line(text)
		afterFirst := line
		if afterFirst.Next() == HashWord {
			hash, err := parseHash(afterFirst)
			if err != nil {
				return p.fail(err)
			}
			r.checkpoints = append(r.checkpoints, checkpoint{ticks, int32(p.line), hash})
			continue
		}
		next, err := parseRun(line, &words)
		if err != nil {
			return p.fail(err)
		}
		if next.ticks > MaxTicks-ticks {
			return p.fail(ErrTooLong)
		}
		next.input = next.input.After(held)
		r.runs = append(r.runs, next)
		ticks += next.ticks
		held = next.input.Held
	}
	return nil
}

func parseHash(line match.Line) (uint32, error) {
	hash, err := strconv.ParseUint(line.Next(), 16, 32)
	if err != nil || line.Next() != "" {
		return 0, errors.New("a hash is eight hex digits")
	}
	return uint32(hash), nil
}

func parseRun(line match.Line, words *match.Words) (run, error) {
	afterCount := line
	count := afterCount.Next()
	if words.StandsAlone(count) {
		in, err := words.Read(line)
		return run{ticks: 1, input: in}, err
	}
	ticks, err := strconv.ParseInt(count, 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange) && ticks > 0:
		return run{}, ErrTooLong
	case err != nil || ticks < 1:
		return run{}, fmt.Errorf("an input line starts with a number of ticks, 1 or more, not %.40q", count)
	}
	in, err := words.Read(afterCount)
	return run{ticks: int32(ticks), input: in}, err
}
