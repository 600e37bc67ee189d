package wellview

import (
	"fmt"
	"github.com/conveyor/conveyor/internal/bot"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"slices"
	"strings"
)

// effects is motion that no rule waits for. Places are in cells, and times in ticks.
type effects struct {
	chance rng.Source
	// glide is how far the piece is drawn from where it is.
	glide   paint.Point
	recent  []fadingEvent
	sparks  []spark
	callOut callOut
}

// A fadingEvent is a hard drop or a lock, fading.
type fadingEvent struct {
	tetris.Event
	age int
}

type spark struct {
	at, speed paint.Point
	color     theme.Color
	left      int
}

type callOut struct {
	over, main, under string
	left              int
}

const (
	fadeTicks    = 14
	sparkTicks   = 30
	callOutTicks = 110
	maxSparks    = 160
	// lag is the part of a move that the first frame leaves for later ones.
	lag = 0.3
)

// Rest moves the effects on by a tick in which the game was not played.
func (v *View) Rest() { v.age() }

// Observe moves the effects on by a tick, and starts those for what has just happened in the game.
func (v *View) Observe() {
	v.age()
	for _, e := range v.match.Events {
		switch e.Kind {
		case tetris.Shifted:
			v.glide.X = -lag * float64(min(max(e.Steps, -1), 1))
			v.play(sound.Move)
		case tetris.Fell:
			v.glide.Y = -lag
		case tetris.Turned:
			v.play(sound.Turn)
		case tetris.TurnRefused:
			v.play(sound.TurnRefused)
		case tetris.Swapped, tetris.Undone:
			v.glide, v.hint = paint.Point{}, tetris.Piece{}
			v.play(sound.Hold)
		case tetris.HardDropped:
			v.recent = append(v.recent, fadingEvent{Event: e})
		case tetris.Locked:
			v.locked(e)
		case tetris.LevelUp:
			v.levelUp()
		}
	}
	if v.match.Hinted {
		v.hint, _ = bot.Hint(v.game)
	}
}

func (e *effects) age() {
	if e.glide = (paint.Point{X: e.glide.X * 0.45, Y: e.glide.Y * 0.45}); e.glide.Distance(paint.Point{}) < 0.04 {
		e.glide = paint.Point{}
	}
	e.callOut.left = max(0, e.callOut.left-1)
	for i := range e.recent {
		e.recent[i].age++
	}
	for i := range e.sparks {
		s := &e.sparks[i]
		s.at, s.speed, s.left = s.at.Add(s.speed.X, s.speed.Y), s.speed.Add(0, 0.014), s.left-1
	}
	e.recent = slices.DeleteFunc(e.recent, func(h fadingEvent) bool { return h.age >= fadeTicks })
	e.sparks = slices.DeleteFunc(e.sparks, func(s spark) bool { return s.left <= 0 })
}

func (v *View) locked(e tetris.Event) {
	v.glide, v.hint, v.recent = paint.Point{}, tetris.Piece{}, append(v.recent, fadingEvent{Event: e})
	outcome, lines := e.Clear, min(e.Clear.Lines, 4)
	v.play([...]sound.Cue{sound.Land, sound.OneLine, sound.TwoLines, sound.ThreeLines, sound.FourLines}[lines])
	if outcome.Spin != tetris.NoSpin {
		v.play(sound.Spin)
	}
	for y := range tetris.VisibleRows {
		if outcome.Rows>>y&1 == 1 && v.settings().Look.Particles {
			v.burst(y, v.colorOf(e.Piece.Kind))
		}
	}
	call := callOut{
		over: [...]string{"", "Mini T-spin", "T-spin"}[outcome.Spin],
		main: [...]string{"", "SINGLE", "DOUBLE", "TRIPLE", "TETRIS"}[lines],
		left: callOutTicks,
	}
	var bonuses []string
	if outcome.EmptyWell {
		bonuses = append(bonuses, "All clear")
	}
	if outcome.BackToBack {
		bonuses = append(bonuses, "Back-to-back")
	}
	if outcome.Combo > 0 && v.has.Combos {
		bonuses = append(bonuses, fmt.Sprint("Combo ", outcome.Combo))
	}
	if call.under = strings.Join(bonuses, ", "); lines > 1 || call.over != "" || call.under != "" {
		v.callOut = call
	}
}

func (v *View) levelUp() {
	v.play(sound.LevelUp)
	level := fmt.Sprint("Level ", v.game.Level())
	if v.callOut.left < callOutTicks {
		v.callOut = callOut{main: strings.ToUpper(level), left: callOutTicks}
	} else {
		v.callOut.under = strings.TrimPrefix(v.callOut.under+", "+level, ", ")
	}
}

func (v *View) burst(y int, color theme.Color) {
	random := func() float64 { return float64(v.chance.Below(1000)) / 1000 }
	for range min(12, maxSparks-len(v.sparks)) {
		x := random() * tetris.Width
		v.sparks = append(v.sparks, spark{
			at:    paint.Point{X: x, Y: float64(tetris.VisibleRows-1-y) + random()},
			speed: paint.Point{X: (x-5)*0.012 + (random()-0.5)*0.1, Y: -0.06 - random()*0.2},
			color: color.Mix(v.canvas.Text, random()*0.7), left: sparkTicks - v.chance.Below(10),
		})
	}
}

func (h fadingEvent) strength() float64 { return 1 - float64(h.age)/fadeTicks }

func (v *View) drawTrails() {
	for _, h := range v.recent {
		for _, at := range h.Piece.Cells {
			if h.Kind != tetris.HardDropped || !lowestInColumn(h.Piece, at) || !v.settings().Look.Gliding {
				continue
			}
			length := min(h.Steps, 7)
			for up := 1; up <= length; up++ {
				v.canvas.Fill(v.cell(at.X, at.Y+up).Pad(2, 0), v.colorOf(h.Piece.Kind).Fade(0.35*h.strength()*(1-float64(up)/float64(length+1))))
			}
		}
	}
}

func (v *View) drawFlashes() {
	c := v.canvas
	for _, h := range v.recent {
		if h.Kind != tetris.Locked || !v.settings().Look.Flashes {
			continue
		}
		for _, at := range h.Piece.Cells {
			if h.Clear.Lines == 0 {
				c.Wash(v.cell(at.X, at.Y), theme.White.Fade(0.45*h.strength()))
			}
		}
		for y := range tetris.VisibleRows {
			if row := v.cell(0, y); h.Clear.Rows>>y&1 == 1 {
				row.W *= tetris.Width
				c.Fill(row, c.Text.Fade(0.4*h.strength()))
			}
		}
	}
}

func (v *View) drawSparks() {
	for _, s := range v.sparks {
		at, side := v.well.Corner.Add(s.at.X*v.well.Cell, s.at.Y*v.well.Cell), v.well.Cell*(0.08+0.16*float64(s.left)/sparkTicks)
		v.canvas.Fill(paint.Around(at, side, side), s.color.Fade(float64(s.left)/12))
	}
}

// drawCallOut writes from the top of an area.
func (v *View) drawCallOut(r paint.Rect, align paint.Align) {
	c, call := v.canvas, v.callOut
	if call.left == 0 {
		return
	}
	defer c.Fade(float64(call.left) / 20)()
	r.Y += c.Snap(8 * (1 - paint.EaseOut(float64(callOutTicks-call.left)/10)))
	over := c.Caption().In(c.Text).To(align)
	over.Size = 15
	c.Write(r.CutTop(20), call.over, over)
	size := min(30, r.W/4.6)
	c.Write(r.CutTop(size+6), call.main, c.Heading(size).To(align))
	for bonus := range strings.SplitSeq(call.under, ", ") {
		c.Write(r.CutTop(19), bonus, c.Strong(14).In(c.Accent).To(align))
	}
}
