package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

// This file reads the lines under "input:".

// HashWord starts a line that gives the state hash.
const HashWord = "hash"

// These are for a line with the wrong number of seats.
var (
	errOneSeat      = errors.New(`"|" splits the seats of a game for two, but this game has one seat`)
	errTooManySeats = errors.New(`this game has two seats, so a line has only one "|"`)
	errWhoseWords   = errors.New(`this game has two seats, so a "|" must say whose words these are, ` +
		`as in "1 hard |" or "1 | hard"`)
)

func (p *parser) readInput(report task.Report) error {
	r := &p.replay
	r.script = newScript(min(strings.Count(p.rest, "\n")+1, MaxTicks), r.Setup.Seats())
	_, err := p.readInputFrom(0, report)
	return err
}

// readInputFrom adds to a script that lasts some ticks, and returns how many it lasts then.
func (p *parser) readInputFrom(ticks int32, report task.Report) (int32, error) {
	const linesPerReport = 256
	size := len(p.rest)
	r := &p.replay
	seats := r.seatsBefore(len(r.script.ticks))
	inputs := make([]match.Input, len(seats))
	for text, ok := p.next(); ok; text, ok = p.next() {
		if p.line%linesPerReport == 0 {
			report.Count(size-len(p.rest), size)
		}
		text, _, _ = strings.Cut(text, "//")
		afterFirst := match.Line(text)
		if afterFirst.Next() == HashWord {
			hash, err := parseHash(afterFirst)
			if err != nil {
				return 0, p.fail(err)
			}
			r.checkpoints = append(r.checkpoints, checkpoint{ticks, int32(p.line), hash})
			continue
		}
		length, err := parseLine(text, seats, inputs)
		if err != nil {
			return 0, p.fail(err)
		}
		if length > MaxTicks-ticks {
			return 0, p.fail(ErrTooLong)
		}
		r.script.add(length, inputs...)
		ticks += length
	}
	return ticks, nil
}

func parseHash(line match.Line) (uint32, error) {
	hash, err := strconv.ParseUint(line.Next(), 16, 32)
	if err != nil || line.Next() != "" {
		return 0, errors.New("a hash is eight hex digits")
	}
	return uint32(hash), nil
}

// parseLine reads a line's input for each seat into inputs, and returns how many ticks it lasts.
func parseLine(text string, seats []seatText, inputs []match.Input) (int32, error) {
	first, second, split := strings.Cut(text, match.SeatSeparator)
	ticks, firstWords, err := cutTicks(match.Line(first), &seats[0].words)
	if err != nil {
		return 0, err
	}
	switch {
	case len(seats) == 1 && split:
		return 0, errOneSeat
	case strings.Contains(second, match.SeatSeparator):
		return 0, errTooManySeats
	case len(seats) > 1 && !split && strings.TrimSpace(string(firstWords)) != "":
		return 0, errWhoseWords
	}
	parts := [match.MostSeats]match.Line{firstWords, match.Line(second)}
	for seat := range seats {
		inputs[seat], err = seats[seat].read(parts[seat])
		if err != nil && len(seats) > 1 {
			return 0, fmt.Errorf("player %d: %w", seat+1, err)
		}
		if err != nil {
			return 0, err
		}
	}
	return ticks, nil
}

// cutTicks takes the number of ticks off the front of a line.
func cutTicks(line match.Line, words *match.Words) (int32, match.Line, error) {
	afterCount := line
	count := afterCount.Next()
	if words.StandsAlone(count) {
		return 1, line, nil
	}
	ticks, err := strconv.ParseInt(count, 10, 32)
	switch {
	case errors.Is(err, strconv.ErrRange) && ticks > 0:
		return 0, "", ErrTooLong
	case err != nil || ticks < 1:
		return 0, "", fmt.Errorf("an input line starts with a number of ticks, 1 or more, not %.40q", count)
	}
	return int32(ticks), afterCount, nil
}
