package hatetris

import "github.com/conveyor/conveyor/tetris"

// A Log turns a game's events into moves, leaving out what was undone. The zero Log is ready for a game's first tick.
type Log struct {
	moves []Move
	// tickStarts has the place in moves of each tick that moved. One undo takes back one such tick.
	tickStarts []int
}

// Note takes the events of one tick.
func (l *Log) Note(events []tetris.Event) {
	start := len(l.moves)
	for _, e := range events {
		switch {
		case e.Kind == tetris.Undone:
			l.undo()
		case e.Kind == tetris.Shifted && e.Steps < 0:
			l.add(left, -e.Steps)
		case e.Kind == tetris.Shifted:
			l.add(right, e.Steps)
		case e.Kind == tetris.Fell, e.Kind == tetris.Locked:
			l.add(down, 1)
		case e.Kind == tetris.Turned:
			l.add(turn, 1)
		}
	}
	if len(l.moves) > start {
		l.tickStarts = append(l.tickStarts, start)
	}
}

func (l *Log) add(move Move, times int) {
	for range times {
		l.moves = append(l.moves, move)
	}
}

func (l *Log) undo() {
	last := len(l.tickStarts) - 1
	l.moves = l.moves[:l.tickStarts[last]]
	l.tickStarts = l.tickStarts[:last]
}

// Code returns the game so far in Base2048.
func (l *Log) Code() string { return encode(l.moves) }
