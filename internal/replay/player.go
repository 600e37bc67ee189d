package replay

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/task"
)

// keyframeEvery bounds the ticks that a seek has to play.
const keyframeEvery = 10 * match.Second

// A keyframe is a place that playback can start from.
type keyframe struct {
	game   match.Game
	inputs cursor
}

// A Player plays a replay, and can go to any tick of it.
type Player struct {
	// Game stands at the present tick. Seek replaces it.
	Game match.Game

	inputs    cursor
	keyframes []keyframe
	length    int
}

// NewPlayer plays the replay through once to index it, and returns to tick 0.
func NewPlayer(r *Replay) (*Player, error) { return NewPlayerReporting(r, task.Unwatched) }

// NewPlayerReporting is NewPlayer that says how far it has come.
func NewPlayerReporting(r *Replay, report task.Report) (*Player, error) {
	game, err := r.Setup.Start()
	if err != nil {
		return nil, err
	}
	p := &Player{Game: game, inputs: cursor{script: r.script}}
	ticks := r.Ticks()
	for played := true; played; played = p.Step() {
		if p.Tick()%keyframeEvery == 0 {
			p.keyframes = append(p.keyframes, keyframe{game.Clone(), p.inputs})
		}
		if p.Tick()%reportEvery == 0 {
			report.Count(p.Tick(), ticks)
		}
	}
	p.length = p.Tick()
	p.Seek(0)
	return p, nil
}

// Tick returns how many ticks have been played.
func (p *Player) Tick() int { return p.Game.Result().Ticks }

// Length returns the last tick.
func (p *Player) Length() int { return p.length }

// Done reports whether the input or the game has ended.
func (p *Player) Done() bool { return p.inputs.done() || p.Game.Result().Over() }

// Step plays the next tick, if there is one.
func (p *Player) Step() (played bool) {
	if p.Done() {
		return false
	}
	p.Game.Step(p.inputs.next())
	return true
}

// Seek goes to a tick, or to the nearer end.
func (p *Player) Seek(tick int) {
	tick = min(max(tick, 0), p.length)
	start := p.keyframes[tick/keyframeEvery]
	p.Game = start.game.Clone()
	p.inputs = start.inputs
	for range tick % keyframeEvery {
		p.Step()
	}
}

// Inputs returns what each seat did on the tick that was played last.
func (p *Player) Inputs() [match.MostSeats]match.Input { return p.inputs.seats }

// Fork returns a second player of the same replay, at tick 0. The two share the index.
func (p *Player) Fork() *Player {
	fork := &Player{keyframes: p.keyframes, length: p.length}
	fork.Seek(0)
	return fork
}
