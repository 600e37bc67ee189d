package wellview

import (
	"cmp"
	"slices"

	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// effects is motion that no rule waits for. Places are in cells, and times in ticks.
type effects struct {
	// chance scatters the sparks.
	chance rng.Source
	// glide is how far the piece is drawn from where it is.
	glide   paint.Point
	recent  []fadingEvent
	sparks  []spark
	callOut callOut
	// flashWait is the ticks until a lock may flash again, and cheer those for which the press is still pleased.
	flashWait, cheer int
	// risen is the rows that last came in under the stack, which slides up for riseTicksLeft more.
	risen, riseTicksLeft int
}

// A fadingEvent is a hard drop or a lock that still shows.
type fadingEvent struct {
	tetris.Event
	age int
}

const (
	fadeTicks = 14
	riseTicks = 9
	// flashGap keeps the flashes to three a second, however fast pieces lock.
	flashGap = int(tetris.Second) / 3
)

// In cells, a piece that has moved is first drawn glideStart behind. Each tick leaves
// the part glideKept of that, until it is less than glideEnd.
const (
	glideStart = 0.3
	glideKept  = 0.45
	glideEnd   = 0.04
)

// mostLines is the biggest clear that has a name and a sound of its own.
const mostLines = 4

// lockCues gives the sound of a lock for each number of lines.
var lockCues = [mostLines + 1]sound.Cue{sound.Land, sound.OneLine, sound.TwoLines, sound.ThreeLines, sound.FourLines}

// Rest moves the effects on by a tick in which the game was not played.
func (v *View) Rest() { v.advance() }

// Observe moves the effects on by a tick, and starts those for what has just happened in the game.
func (v *View) Observe() {
	v.advance()
	earlier := v.callOut
	for _, e := range v.match.Events {
		switch e.Kind {
		case tetris.Shifted:
			direction := cmp.Compare(e.Steps, 0)
			v.glide.X = -glideStart * float64(direction)
			v.play(sound.Move)
		case tetris.Fell:
			v.glide.Y = -glideStart
		case tetris.Turned:
			v.play(sound.Turn)
		case tetris.TurnRefused:
			v.play(sound.TurnRefused)
		case tetris.Swapped:
			v.glide = paint.Point{}
			v.play(sound.Hold)
		case tetris.Undone:
			v.forgetPiece()
			v.play(sound.Hold)
		case tetris.TakenBack:
			v.forgetPiece()
			v.callOut = callOut{}
			v.play(sound.TurnRefused)
		case tetris.HardDropped:
			v.recent = append(v.recent, fadingEvent{Event: e})
		case tetris.Locked:
			v.showLock(e)
		case tetris.LevelUp:
			v.play(sound.LevelUp)
			v.callOutLevel()
		case tetris.Rose:
			v.risen = e.Steps
			v.riseTicksLeft = riseTicks
			v.play(sound.Rise)
		}
	}
	if earlier.split != "" && earlier.ticksLeft > 0 {
		// In a race the next clear comes before a split could be read.
		v.callOut = earlier
	}
	v.callOutSplit()
	if v.match.Hinted {
		v.showHint()
	}
}

// showHint marks the bot's choice. If that is for another piece, the mark waits for the player to hold.
func (v *View) showHint() {
	v.hint, _ = bot.Choice(v.game)
	if piece, _ := v.game.Piece(); v.hint.Kind != tetris.None && v.hint.Kind != piece.Kind {
		v.callOut = callOut{spin: "Hint", headline: "HOLD", ticksLeft: callOutTicks}
	}
}

// advance moves every effect on by a tick.
func (e *effects) advance() {
	e.glide.X *= glideKept
	e.glide.Y *= glideKept
	if e.glide.Distance(paint.Point{}) < glideEnd {
		e.glide = paint.Point{}
	}
	e.callOut.ticksLeft = max(0, e.callOut.ticksLeft-1)
	e.flashWait = max(0, e.flashWait-1)
	e.cheer = max(0, e.cheer-1)
	e.riseTicksLeft = max(0, e.riseTicksLeft-1)
	for i := range e.recent {
		e.recent[i].age++
	}
	e.recent = slices.DeleteFunc(e.recent, func(event fadingEvent) bool { return event.age >= fadeTicks })
	e.moveSparks()
}

// stillToRise returns how many rows below its place the stack is drawn.
func (v *View) stillToRise() float64 {
	if v.canvas.Calm {
		return 0
	}
	return float64(v.risen) * (1 - paint.EaseOut(1-float64(v.riseTicksLeft)/riseTicks))
}

// forgetPiece keeps a piece's glide and hint from passing to the next.
func (v *View) forgetPiece() {
	v.glide = paint.Point{}
	v.hint = tetris.Piece{}
}

func (v *View) showLock(e tetris.Event) {
	v.forgetPiece()
	if v.flashWait == 0 {
		v.recent = append(v.recent, fadingEvent{Event: e})
		v.flashWait = flashGap
	}
	v.shipLines(e.Clear.Lines)
	v.play(lockCues[min(e.Clear.Lines, mostLines)])
	if e.Clear.Spin != tetris.NoSpin {
		v.play(sound.Spin)
	}
	if v.traits.Combos && e.Clear.Combo > 0 {
		v.play(sound.Streak(e.Clear.Combo))
	}
	for y := range tetris.VisibleRows {
		if hasRow(e.Clear.Rows, y) && v.settings().Look.Particles && !v.canvas.Calm {
			v.addSparks(y, v.levelColors()[e.Piece.Kind])
		}
	}
	v.callOutClear(e.Clear)
}

// hasRow reports whether a row is in a set that has a bit for each.
func hasRow(rows uint64, y int) bool { return rows>>y&1 == 1 }

// strength falls from 1 to 0 as the event fades.
func (e fadingEvent) strength() float64 { return 1 - float64(e.age)/fadeTicks }

// drawTrails draws a streak above each piece that has just been hard dropped.
func (v *View) drawTrails() {
	if !v.settings().Look.Gliding {
		return
	}
	for _, e := range v.recent {
		if e.Kind == tetris.HardDropped {
			v.drawTrail(e)
		}
	}
}

func (v *View) drawTrail(drop fadingEvent) {
	const longest = 7
	length := min(drop.Steps, longest)
	color := v.colors[drop.Piece.Kind]
	for _, at := range drop.Piece.Cells {
		if !lowestInColumn(drop.Piece, at) {
			continue
		}
		for up := 1; up <= length; up++ {
			nearness := 1 - float64(up)/float64(length+1)
			v.canvas.Fill(v.cell(at.X, at.Y+up).Pad(2, 0), color.Fade(0.35*drop.strength()*nearness))
		}
	}
}

func (v *View) drawFlashes() {
	if !v.settings().Look.Flashes {
		return
	}
	for _, e := range v.recent {
		if e.Kind == tetris.Locked {
			v.drawFlash(e)
		}
	}
}

// drawFlash lights up the rows that a lock cleared or, if there were none, the piece.
func (v *View) drawFlash(lock fadingEvent) {
	c := v.canvas
	if lock.Clear.Lines == 0 {
		for _, at := range lock.Piece.Cells {
			c.Wash(v.cell(at.X, at.Y), theme.White.Fade(0.45*lock.strength()))
		}
	}
	for y := range tetris.VisibleRows {
		if hasRow(lock.Clear.Rows, y) {
			row := v.cell(0, y)
			row.W *= tetris.Width
			c.Fill(row, c.Text.Fade(0.4*lock.strength()))
		}
	}
}
