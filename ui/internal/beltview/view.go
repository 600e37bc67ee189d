// Package beltview shows a game of Conveyor, and is the hand that plays it.
package beltview

import (
	"fmt"
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
	"math"
	"strconv"
)

// A View draws from the game's state, and adds motion from its events.
type View struct {
	// Best is the score to beat, if any.
	Best string
	// Coach, if set, gives a line of teaching that takes the place of the score.
	Coach func(game *conveyor.Game, player *input.Player, byKeys bool) string
	// Stars says what a puzzle would earn if it were solved now.
	Stars func(conveyor.Job) int
	// Puzzle names a block in the Puzzles mode.
	Puzzle func(conveyor.Block) (caption, name string)

	canvas   *paint.Canvas
	settings func() *profile.Settings
	play     func(sound.Cue)
	match *match.Conveyor
	// game is the match's engine.
	game     *conveyor.Game
	jobs     []conveyor.Job
	ranked   bool

	layout
	// player is nil while the game is only being watched.
	player *input.Player
	hand
	effects
}

// New returns a view with an empty hand.
func New(c *paint.Canvas, settings func() *profile.Settings, play func(sound.Cue)) *View {
	return &View{canvas: c, settings: settings, play: play, Stars: profile.StarsFor}
}

// Show says which game to draw and where. The player is nil for a game that is only watched.
func (v *View) Show(game match.Game, area paint.Rect, player *input.Player) {
	if shown := game.(*match.Conveyor); shown != v.match {
		v.match = shown
		v.game = shown.Engine
		v.effects = effects{}
	}
	v.player = player
	v.jobs = v.game.Belt()
	v.arrange(area, player != nil)
}

// SetRanked says whether a hint would cost the game its ranking.
func (v *View) SetRanked(ranked bool) { v.ranked = ranked }

// Scope returns whose actions play this game.
func (*View) Scope() input.Scope { return input.InConveyor }

// Tune returns the game's music.
func (*View) Tune() sound.Tune { return sound.NightShift }

// PauseButton returns the corner that is kept free for one.
func (v *View) PauseButton() paint.Rect { return v.pause }

// Field returns the area of the belt.
func (v *View) Field() paint.Rect {
	return v.area.Within(paint.Rect{X: v.area.X, Y: v.belt.Area.Y, W: v.area.W, H: v.belt.Area.H})
}

func (v *View) job(number int) *conveyor.Job {
	for i := range v.jobs {
		if v.jobs[i].Number == number {
			return &v.jobs[i]
		}
	}
	return nil
}

// Draw draws the belt and everything around it.
func (v *View) Draw() {
	c := v.canvas
	v.belt.Draw(c, v.game.Travelled())
	// Hanging parts may cross the rails, but nothing shows before the belt's start or past the gate.
	restore := c.Clip(v.belt.rect(0, -4*v.belt.Cell, v.belt.length(), v.belt.width()+8*v.belt.Cell))
	v.drawLeaving()
	for i := range v.jobs {
		v.drawJob(&v.jobs[i])
	}
	v.drawHint()
	v.drawGhost()
	restore()
	v.drawLamp(v.belt.DrawGate(c, v.gateDepth))
	v.drawHUD()
	if v.player != nil {
		v.drawBin()
		v.drawHand()
	}
	v.drawFlying()
}

// urgency rises from 0 to 1 as an incomplete block covers its last stretch.
func (v *View) urgency(job *conveyor.Job) float64 {
	const stretch = conveyor.Spacing / 2
	if job.Complete() || v.game.Traits().Waits {
		return 0
	}
	return max(0, 1-float64(conveyor.BeltLength-job.Position)/float64(stretch))
}

// status says how a block stands, in words and in a colour.
func (v *View) status(job *conveyor.Job) (string, theme.Color) {
	c, parts, par := v.canvas, len(job.Parts()), job.Block.Par()
	switch still := v.game.Traits().Still; {
	case job.OnPar():
		return "Complete, on par", c.Good
	case job.Complete() && job.Overhangs() && (still || v.game.Worth(job) == 0):
		return "Hanging out, no point", c.Accent
	case job.Complete() && still:
		return fmt.Sprintf("%d parts, but par is %d", parts, par), c.Accent
	case job.Complete():
		return "Complete", c.Good
	case parts > 0:
		return fmt.Sprintf("%d of par %d", parts, par), c.Quiet
	}
	return fmt.Sprint("Par ", par), c.Quiet
}

func (v *View) drawJob(job *conveyor.Job) {
	c, grid := v.canvas, v.gridOf(job)
	text, color := v.status(job)
	edge := c.Edge
	switch {
	case job.Complete():
		edge = color
	case v.urgency(job) > 0:
		edge, color = c.Bad, c.Bad
		if v.settings().Look.Flashes {
			edge = edge.Mix(c.Edge, 0.35+0.35*math.Cos(float64(v.game.Ticks())/5))
		}
	case v.ghost.block == job.Number || v.byKeys && v.cursor.block == job.Number:
		edge = c.Accent
	}
	DrawBlock(c, grid, job.Block, job.Parts(), edge)
	c.Mark("block/"+strconv.Itoa(job.Number), CellsOf(grid))
	for _, p := range job.Parts() {
		v.markHanging(grid, p, p.Part.Form().Fit(forms.Empty, p.At).Outside, "")
	}
	v.drawMarks(job, grid)

	frame, style := frameOf(grid), c.Caption().In(color)
	switch {
	case !v.belt.Downward:
		if label := (paint.Rect{X: frame.X - 0.25*grid.Cell, Y: v.belt.Area.Y - 28, W: frame.W + 0.5*grid.Cell, H: 22}); label.X > -grid.Cell {
			c.Write(label, text, style.To(paint.Centre))
		}
	case v.game.Traits().Still:
		c.Write(paint.Rect{X: frame.X, Y: frame.Y - 30, W: frame.W, H: 22}, text, style.To(paint.Centre))
	default:
		side := paint.Rect{X: v.belt.Area.Right() + 8, W: v.area.Right() - v.belt.Area.Right() - 10}
		side.Y = frame.Middle().Y - c.ParagraphHeight(text, style, side.W)/2
		c.Paragraph(side, text, style)
	}
}

func (v *View) drawHint() {
	c := v.canvas
	hint, number, ok := v.game.Hint()
	if !ok {
		return
	}
	p, grid := hint.Placement, v.gridOf(v.job(number))
	eachCell(grid, p, p.Part.Form(), func(cell paint.Rect) {
		if hint.Lift {
			c.Wash(cell, c.Hole.Fade(0.55))
			c.Write(cell.Inset(2), "Lift", c.Strong(cell.W/3).To(paint.Centre))
		} else {
			c.Ghost(cell, colorOf(c, p.Part.Shape))
			c.Disc(cell.Middle(), cell.W/8, colorOf(c, p.Part.Shape))
		}
	})
}
