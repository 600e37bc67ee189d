package match

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
)

// This file packs Conveyor's moves into an Input, and reads and writes their words.

// rush is Conveyor's only button.
const rush Buttons = 1

// ConveyorInput returns the Input for a tick of Conveyor.
func ConveyorInput(tick conveyor.Input) Input {
	in := Input{move: packMove(tick.Move)}
	if tick.Rush {
		in.Held = rush
	}
	if tick.RushAnew {
		in.Pressed = rush
	}
	return in
}

// Numbers beyond these make a move illegal, so cutting them down to fit a move changes nothing.
const (
	highestBlock = 24 * 60 * 60 * Second
	farthestCell = 99
	// unknownShape is past the last shape, with room for more.
	unknownShape = 31
)

// orientations is how many ways a part can face.
const orientations = 4

func packMove(m conveyor.Move) move {
	// A replay's line keeps only what a move uses, so the move must hold no more.
	switch m.Action {
	case 0:
		return move{}
	case conveyor.Scrap:
		m = conveyor.Move{Action: m.Action, Part: conveyor.Part{Shape: m.Part.Shape}}
	case conveyor.Take:
		m = conveyor.Move{Action: m.Action, Offer: m.Offer}
	}
	near := func(n int) int8 { return int8(min(max(n, -farthestCell), farthestCell)) }
	part := int(min(m.Part.Shape, unknownShape))*orientations + m.Part.TopLeft.Quarters()
	target := m.Block
	if m.Action == conveyor.Take {
		target = m.Offer
	}
	return move{
		verb:    uint8(m.Action),
		target:  int32(min(max(target, 0), highestBlock)),
		details: [...]int8{int8(part), near(m.At.X), near(m.At.Y)},
	}
}

func unpackMove(m move) conveyor.Move {
	if conveyor.Action(m.verb) == conveyor.Take {
		return conveyor.Move{Action: conveyor.Take, Offer: int(m.target)}
	}
	part, x, y := int(m.details[0]), int(m.details[1]), int(m.details[2])
	return conveyor.Move{
		Action: conveyor.Action(m.verb),
		Block:  int(m.target),
		Part:   conveyor.Part{Shape: conveyor.Shape(part / orientations)}.Turn(part % orientations),
		At:     forms.Point{X: x, Y: y},
	}
}

// The words of Contract's moves.
const (
	scrapWord = "scrap"
	takeWord  = "take"
)

func (c conveyorChoices) words() Words {
	lacks := lackedWords(c.traits())
	if !c.Mode.Traits().Dealt {
		lacks = append(lacks, scrapWord, takeWord)
	}
	return Words{
		buttons:    []buttonWord{{word: "rush", button: rush}},
		lacks:      lacks,
		moveWords:  []string{"place", "lift", hintWord},
		talkWords:  []string{scrapWord, takeWord},
		readOther:  readConveyorMove,
		appendMove: appendConveyorMove,
	}
}

func readConveyorMove(word string, line *Line) (move, error) {
	var m conveyor.Move
	var err error
	switch word {
	case undoWord:
		m.Action = conveyor.Undo
	case hintWord:
		m = readHint(line)
	case "lift":
		m, err = readLift(line)
	case "place":
		m, err = readPlace(line)
	case scrapWord:
		return readScrap(line)
	case takeWord:
		return readTake(line)
	default:
		const words = "rush, place, lift, undo and hint, or in a contract scrap and take"
		return move{}, fmt.Errorf("unknown button %.40q; a line may say %s", word, words)
	}
	if err != nil {
		return move{}, fmt.Errorf(`%w; a move is "place BLOCK PART TURNS X,Y" or "lift BLOCK X,Y"`, err)
	}
	return packMove(m), nil
}

// readHint takes a block's number only if one follows.
func readHint(line *Line) conveyor.Move {
	rest := *line
	block, err := ParseNumber[int](rest.Next())
	if err == nil {
		*line = rest
	}
	return conveyor.Move{Action: conveyor.AskHint, Block: block}
}

func readScrap(line *Line) (move, error) {
	name := line.Next()
	if name == "" {
		return move{}, errors.New(`the move is "scrap PART", with the name of a part in the bin`)
	}
	shape, err := conveyor.ParseShape(name)
	if err != nil {
		return move{}, fmt.Errorf(`%w; the move is "scrap PART"`, err)
	}
	return packMove(conveyor.Move{Action: conveyor.Scrap, Part: conveyor.Part{Shape: shape}}), nil
}

func readTake(line *Line) (move, error) {
	offer, err := ParseNumber[int](line.Next())
	if err != nil {
		return move{}, errors.New(`the move is "take N", with the number of an offer, counting from 1`)
	}
	return packMove(conveyor.Move{Action: conveyor.Take, Offer: offer}), nil
}

func readLift(line *Line) (conveyor.Move, error) {
	block, errBlock := ParseNumber[int](line.Next())
	x, y, errAt := parsePair(line.Next())
	return conveyor.Move{Action: conveyor.Lift, Block: block, At: forms.Point{X: x, Y: y}}, cmp.Or(errBlock, errAt)
}

func readPlace(line *Line) (conveyor.Move, error) {
	block, errBlock := ParseNumber[int](line.Next())
	shape, errShape := conveyor.ParseShape(line.Next())
	turns, errTurns := ParseNumber[int](line.Next())
	if errTurns != nil || turns < 0 || turns >= orientations {
		errTurns = errors.New("TURNS is 0, 1, 2 or 3")
	}
	x, y, errAt := parsePair(line.Next())
	part := conveyor.Part{Shape: shape}.Turn(turns)
	m := conveyor.Move{Action: conveyor.Place, Block: block, Part: part, At: forms.Point{X: x, Y: y}}
	return m, cmp.Or(errBlock, errShape, errTurns, errAt)
}

func appendConveyorMove(text []byte, packed move) []byte {
	switch m := unpackMove(packed); m.Action {
	case conveyor.Place:
		turns := m.Part.TopLeft.Quarters()
		return fmt.Appendf(text, " place %d %v %d %d,%d", m.Block, m.Part.Shape, turns, m.At.X, m.At.Y)
	case conveyor.Lift:
		return fmt.Appendf(text, " lift %d %d,%d", m.Block, m.At.X, m.At.Y)
	case conveyor.Undo:
		return append(text, " undo"...)
	case conveyor.AskHint:
		return fmt.Appendf(text, " hint %d", m.Block)
	case conveyor.Scrap:
		return fmt.Appendf(text, " %s %v", scrapWord, m.Part.Shape)
	case conveyor.Take:
		return fmt.Appendf(text, " %s %d", takeWord, m.Offer)
	}
	return text
}
