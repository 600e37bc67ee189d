package replay

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/tetris"
)

var buttonNames = [...]struct {
	name   string
	button Buttons
	game   Game
}{
	{"left", tetris.Left, Tetris}, {"right", tetris.Right, Tetris},
	{"soft", tetris.SoftDrop, Tetris}, {"hard", tetris.HardDrop, Tetris},
	{"cw", tetris.TurnRight, Tetris}, {"ccw", tetris.TurnLeft, Tetris}, {"flip", tetris.HalfTurn, Tetris},
	{"hold", tetris.Hold, Tetris}, {"undo", tetris.Undo, Tetris}, {"hint", Hint, Tetris},
	{"rush", Rush, Conveyor},
}

func buttonsOf(game Game) (all Buttons) {
	for _, b := range &buttonNames {
		if b.game == game {
			all |= b.button
		}
	}
	return all
}

var errTooLong = errors.New("the replay is over the limit of 24 hours of play")

// words hands out a line's words without making a list of them.
type words string

func (w *words) next() string {
	text := strings.TrimLeft(string(*w), " \t\u00A0")
	end := strings.IndexAny(text, " \t\u00A0")
	if end < 0 {
		end = len(text)
	}
	*w = words(text[end:])
	return strings.ToLower(text[:end])
}

func (p *parser) input() error {
	r := &p.replay
	r.runs = make([]run, 0, min(strings.Count(p.rest, "\n")+1, MaxTicks))
	var ticks int32
	var held Buttons
	for text, ok := p.next(); ok; text, ok = p.next() {
		text, _, _ = strings.Cut(text, "//")
		line := words(text)
		if rest := line; rest.next() == "hash" {
			hash, err := strconv.ParseUint(rest.next(), 16, 32)
			if err != nil || rest.next() != "" {
				return p.fail(errors.New("a hash is eight hex digits"))
			}
			r.checks = append(r.checks, check{ticks, int32(p.line), uint32(hash)})
			continue
		}
		next, err := p.inputLine(line)
		if err == nil && next.ticks > MaxTicks-ticks {
			err = errTooLong
		}
		if err != nil {
			return p.fail(err)
		}
		next.Input = next.after(held)
		r.runs = append(r.runs, next)
		ticks += next.ticks
		held = next.Held
	}
	return nil
}

func (p *parser) inputLine(line words) (next run, err error) {
	rest := line
	count := rest.next()
	switch n, err := strconv.ParseInt(count, 10, 32); {
	case count == "undo" || count == "hint":
		next.ticks = 1
	case errors.Is(err, strconv.ErrRange) && n > 0:
		return next, errTooLong
	case err != nil || n < 1:
		return next, fmt.Errorf("an input line starts with a number of ticks, 1 or more, not %.40q", count)
	default:
		next.ticks = int32(n)
		line = rest
	}
	for word := line.next(); word != "" && err == nil; word = line.next() {
		if word == "undo" && !p.undo || word == "hint" && !p.hints {
			return next, fmt.Errorf("this mode has no %s", word)
		}
		err = p.inputWord(&next.Input, word, &line)
	}
	return next, err
}

func (p *parser) inputWord(in *Input, word string, line *words) error {
	name, anew := strings.CutSuffix(word, "!")
	for _, b := range buttonNames {
		if b.name == name && b.game == p.replay.Game {
			in.Held |= b.button
			if anew {
				in.Pressed |= b.button
			}
			return nil
		}
	}
	if p.replay.Game == Tetris {
		const buttons = "left, right, soft, hard, cw, ccw, flip, hold, undo and hint"
		return fmt.Errorf("unknown button %.40q; the buttons are %s", word, buttons)
	}
	m, err := parseMove(word, line)
	if err == nil && in.move.action != 0 {
		return errors.New("a line may hold only one move")
	}
	*in = in.WithMove(m)
	return err
}

func parseMove(word string, line *words) (m conveyor.Move, err error) {
	var errBlock, errShape, errTurns, errAt error
	switch word {
	case "undo":
		m.Action = conveyor.Undo
	case "hint":
		m.Action = conveyor.AskHint
		rest := *line
		if n, err := parseNumber[int](rest.next()); err == nil {
			m.Block = n
			*line = rest
		}
	case "lift":
		m.Action = conveyor.Lift
		m.Block, errBlock = parseNumber[int](line.next())
		m.At.X, m.At.Y, errAt = parsePair(line.next())
	case "place":
		m.Action = conveyor.Place
		m.Block, errBlock = parseNumber[int](line.next())
		m.Part.Shape, errShape = conveyor.ParseShape(line.next())
		turns, err := parseNumber[int](line.next())
		m.Part = m.Part.Turn(turns)
		if err != nil || turns < 0 || turns > 3 {
			errTurns = errors.New("TURNS is 0, 1, 2 or 3")
		}
		m.At.X, m.At.Y, errAt = parsePair(line.next())
	default:
		return m, fmt.Errorf("unknown button %.40q; a line may say rush, place, lift, undo and hint", word)
	}
	for _, err := range [...]error{errBlock, errShape, errTurns, errAt} {
		if err != nil {
			return m, fmt.Errorf(`%w; a move is "place BLOCK PART TURNS X,Y" or "lift BLOCK X,Y"`, err)
		}
	}
	return m, nil
}

// appendLine writes a run, given what the line before held.
func (r run) appendLine(text []byte, held Buttons) []byte {
	text = strconv.AppendInt(text, int64(r.ticks), 10)
	for _, b := range buttonNames {
		if (r.Held | r.Pressed).Has(b.button) {
			text = append(append(text, ' '), b.name...)
		}
		if (r.Pressed & held).Has(b.button) {
			text = append(text, '!')
		}
	}
	switch m := r.move; m.action {
	case conveyor.Place:
		text = fmt.Appendf(text, " place %d %v %d %d,%d", m.block, m.part.Shape, m.part.TopLeft.Quarters(), m.x, m.y)
	case conveyor.Lift:
		text = fmt.Appendf(text, " lift %d %d,%d", m.block, m.x, m.y)
	case conveyor.Undo:
		text = append(text, " undo"...)
	case conveyor.AskHint:
		text = fmt.Appendf(text, " hint %d", m.block)
	}
	return append(text, '\n')
}
