package ui

import (
	"fmt"
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// This file is the players of blind_test.go: those who press keys without looking, and one who fills on par.

// A habit is the keys that a blind player presses, round and round.
type habit string

// cyclesOf returns every cycle of the bin's places that has none twice, each from its lowest place.
func cyclesOf(places int) (cycles [][]int) {
	for first := range places {
		cycles = append(cycles, []int{first})
	}
	for i := 0; i < len(cycles); i++ {
		for next := cycles[i][0] + 1; next < places; next++ {
			if !slices.Contains(cycles[i], next) {
				cycles = append(cycles, append(slices.Clone(cycles[i]), next))
			}
		}
	}
	return cycles
}

// habitsOf returns a habit for each cycle of parts, with the same keys after each pick.
func habitsOf(places int, afterPick string) (habits []habit) {
	for _, cycle := range cyclesOf(places) {
		var keys []string
		for _, place := range cycle {
			keys = append(keys, fmt.Sprint("Digit", place+1), afterPick)
		}
		habits = append(habits, habit(strings.Join(keys, " ")))
	}
	return habits
}

// playBlind presses a habit's keys twelve times a second, until the game ends or some ticks have passed.
// It draws nothing and saves nothing, which makes it quick.
func (r *rig) playBlind(setup match.Setup, keys habit, ticks int) match.Game {
	const ticksPerPress = match.Second / 12
	err := r.launcher.StartAtOnce(play.Request{Setup: setup, KeepSeed: true, Purpose: play.AsTest()})
	if err != nil {
		r.t.Fatal(err)
	}
	screen := r.playing()
	var controls []input.Control
	for name := range strings.FieldsSeq(string(keys)) {
		controls = append(controls, control(name))
	}
	// With no clock to race, Rush costs nothing, and a finger can rest on it.
	rush := control("Space")
	holdsRush := r.conveyor().Traits().Waits
	for tick := 0; tick < ticks && !screen.Recorder().Over(); tick++ {
		key := controls[tick/ticksPerPress%len(controls)]
		r.reading.Held[key] = tick%ticksPerPress == 0
		r.reading.Tapped[key] = tick%ticksPerPress == 0
		if holdsRush {
			// It is pressed anew now and then, as a rush stops at an incomplete block.
			r.reading.Held[rush] = tick%match.Second != 0
		}
		r.update()
	}
	r.reading = input.Reading{Focused: true}
	r.stage.ToMenu()
	r.update()
	return screen.Recorder().Game
}

// A sightedPlayer takes a person's time: 0.6 s to look at a block, 0.9 s a part and 0.25 s a quarter turn.
type sightedPlayer struct {
	game *match.Conveyor
	// ticks is how long they play at most, and lookedAt is the last block that they worked on.
	ticks, lookedAt int
}

func (r *rig) playOnPar(setup match.Setup, ticks int) match.Game {
	game, err := setup.Start()
	if err != nil {
		r.t.Fatal(err)
	}
	p := sightedPlayer{game: game.(*match.Conveyor), ticks: ticks}
	for p.playsOn() {
		p.make(p.choose())
	}
	return game
}

func (p *sightedPlayer) playsOn() bool {
	result := p.game.Result()
	return !result.Over() && result.Ticks < p.ticks
}

func (p *sightedPlayer) make(move conveyor.Move) {
	const look, part, turn = 36, 54, 15
	if move.Action != 0 {
		quarters := move.Part.TopLeft.Quarters()
		time := part + turn*min(quarters, 4-quarters)
		if move.Block != p.lookedAt {
			time += look
		}
		p.lookedAt = move.Block
		for range time - 1 {
			p.step(conveyor.Move{})
		}
	}
	p.step(move)
}

func (p *sightedPlayer) step(move conveyor.Move) {
	// They rush in Zen when there is nothing to do, as the timed modes do for them.
	idle := !slices.ContainsFunc(p.game.Engine.Belt(), func(job conveyor.Job) bool { return !job.Complete() })
	if p.playsOn() {
		p.game.Step([]match.Input{match.ConveyorInput(conveyor.Input{Move: move, RushAnew: idle})})
	}
}

func (p *sightedPlayer) choose() conveyor.Move {
	g := p.game.Engine
	switch traits := g.Traits(); {
	case traits.Kit:
		return moveOfTheSolution(g)
	case len(g.Contract().Offers) > 0:
		return conveyor.Move{Action: conveyor.Take, Offer: 1}
	case traits.Dealt:
		return dealtMoveThatLowersPar(g)
	}
	for _, job := range g.Belt() {
		if !job.Complete() {
			return placingOn(job.Number, blockWithHoles(job.Holes()).BestWay()[0])
		}
	}
	return conveyor.Move{}
}

func blockWithHoles(holes forms.Form) conveyor.Block { return conveyor.Block(holes.Invert()) }

func placingOn(block int, p conveyor.Placement) conveyor.Move {
	return conveyor.Move{Action: conveyor.Place, Block: block, Part: p.Part, At: p.At}
}

// moveOfTheSolution asks a copy of the game for a hint, so that the game itself is not charged.
func moveOfTheSolution(g *conveyor.Game) conveyor.Move {
	asked := g.Clone()
	asked.Step(conveyor.Input{Move: conveyor.Move{Action: conveyor.AskHint}})
	hint, block, _ := asked.Hint()
	return placingOn(block, hint.Placement)
}

// dealtMoveThatLowersPar prefers the front block, and scraps a part if none will do.
func dealtMoveThatLowersPar(g *conveyor.Game) conveyor.Move {
	for _, job := range g.Belt() {
		for _, slot := range g.Bin() {
			if p, found := placeThatLowersPar(job.Holes(), slot.Shape); found {
				return placingOn(job.Number, p)
			}
		}
	}
	return conveyor.Move{Action: conveyor.Scrap, Part: conveyor.Part{Shape: g.Bin()[0].Shape}}
}

func placeThatLowersPar(holes forms.Form, shape conveyor.Shape) (conveyor.Placement, bool) {
	for turns := range 4 {
		part := conveyor.Part{Shape: shape}.Turn(turns)
		for at := range forms.Full.Cells() {
			cells := part.Form().Shift(at)
			flush := cells.Count() == shape.Size() && cells&^holes == forms.Empty
			if flush && blockWithHoles(holes&^cells).Par() < blockWithHoles(holes).Par() {
				return conveyor.Placement{Part: part, At: at}, true
			}
		}
	}
	return conveyor.Placement{}, false
}
