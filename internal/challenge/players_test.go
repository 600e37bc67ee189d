package challenge_test

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
)

// This file has models of people. Their timing is random, which is the worst case for a code's length.

// A player is recorded until its game ends or its time is up.
type player struct {
	*replay.Recorder
	chance rng.Source
	// think is the ticks that a piece or a part takes to decide on, give or take a half.
	think int
	until int
}

func play(t testing.TB, setup match.Setup, think, ticks int) *player {
	t.Helper()
	p := &player{Recorder: record(t, setup), chance: rng.New(setup.Get(match.SeedKey)), think: think, until: ticks}
	for !p.done() {
		switch game := p.Game.(type) {
		case *match.Tetris:
			p.placePiece(game.Engine)
		case *match.Conveyor:
			p.hold(match.Input{}, p.about(p.think))
			p.hold(match.ConveyorInput(conveyor.Input{Move: p.chooseMove(game.Engine)}), 1)
		}
	}
	p.Quit()
	return p
}

func (p *player) done() bool { return p.Over() || p.Result().Ticks >= p.until }

func (p *player) about(ticks int) int { return ticks/2 + p.chance.Below(ticks+1) }

func (p *player) hold(in match.Input, ticks int) {
	for i := 0; i < ticks && !p.done(); i++ {
		p.Step([]match.Input{in})
	}
}

// press holds a key for 50 to 117 ms, and then waits 33 to 100 ms.
func (p *player) press(button tetris.Buttons) {
	p.hold(match.TetrisInput(tetris.Input{Held: button}, false), 3+p.chance.Below(5))
	p.hold(match.Input{}, p.about(4))
}

// placePiece makes the bot's presses for one piece, at a person's pace.
func (p *player) placePiece(g *tetris.Game) {
	p.hold(match.Input{}, p.about(p.think))
	for _, spawned := g.Piece(); !spawned && !p.done(); _, spawned = g.Piece() {
		p.hold(match.Input{}, 1)
	}
	pieces := g.Stats().Pieces
	inPlay := func() bool { return g.Stats().Pieces == pieces && !p.done() }
	var planner bot.Bot
	for ahead := g.Clone(); ahead.Stats().Pieces == pieces && ahead.Reason() == ""; {
		in := planner.Next(ahead)
		if buttons := in.Pressed &^ tetris.SoftDrop; buttons != 0 {
			for inPlay() && heightOfPiece(g) > heightOfPiece(ahead) {
				p.hold(softDrop, 1)
			}
			if inPlay() {
				p.press(buttons)
			}
		}
		ahead.Step(in)
	}
	for inPlay() {
		p.hold(softDrop, 1)
	}
}

var softDrop = match.TetrisInput(tetris.Input{Held: tetris.SoftDrop}, false)

func heightOfPiece(g *tetris.Game) int {
	piece, _ := g.Piece()
	return piece.Cells[0].Y
}

func (p *player) chooseMove(g *conveyor.Game) conveyor.Move {
	if len(g.Contract().Offers) > 0 {
		return conveyor.Move{Action: conveyor.Take, Offer: 1 + p.chance.Below(3)}
	}
	for i, job := range g.Belt() {
		if job.Complete() {
			continue
		}
		var way []conveyor.Placement
		if order, ok := g.Order(); ok {
			way = order.Solve().Solution[i][len(job.Parts()):]
		} else {
			way = placesThatLowerPar(g, job)
			rng.Shuffle(&p.chance, way)
		}
		if len(way) > 0 {
			return conveyor.Move{Action: conveyor.Place, Block: job.Number, Part: way[0].Part, At: way[0].At}
		}
	}
	if g.Traits().Dealt && g.Reason() == "" {
		return conveyor.Move{Action: conveyor.Scrap, Part: conveyor.Part{Shape: g.Bin()[0].Shape}}
	}
	return conveyor.Move{}
}

func placesThatLowerPar(g *conveyor.Game, job conveyor.Job) (places []conveyor.Placement) {
	parOf := func(holes forms.Form) int { return conveyor.Block(holes.Invert()).Par() }
	holes := job.Holes()
	for _, slot := range g.Bin() {
		for turns := range 4 {
			part := conveyor.Part{Shape: slot.Shape}.Turn(turns)
			for at := range forms.Full.Cells() {
				cells := part.Form().Shift(at)
				if (cells&holes).Count() == slot.Shape.Size() && parOf(holes&^cells) < parOf(holes) {
					places = append(places, conveyor.Placement{Part: part, At: at})
				}
			}
		}
	}
	return places
}
