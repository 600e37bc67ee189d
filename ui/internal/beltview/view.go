// Package beltview shows a game of Conveyor, and is the hands that play it.
package beltview

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A View draws from the game's state, and adds motion from its events.
type View struct {
	// Best is the score to beat, if any.
	Best string
	// Coach, if set, gives a line of teaching that takes the place of the score.
	Coach func(game *conveyor.Game, player *input.Player, byKeys bool) string
	// Describe is asked only about a game that has still blocks on its belt.
	Describe func(*conveyor.Game) Puzzle
	// Opposition is nil unless the belt plays against a well.
	Opposition *Opposition

	canvas   *paint.Canvas
	settings func() *profile.Settings
	play     func(sound.Cue)
	match    *match.Conveyor
	// game is the match's engine.
	game   *conveyor.Game
	ranked bool
	// These are read from the game once for each tick.
	jobs      []conveyor.Job
	travelled conveyor.Distance
	stock     []conveyor.Slot
	contract  conveyor.ContractStatus
	puzzle    Puzzle

	bagOpen bool

	layout
	// hands has one for each seat.
	hands []*hand
	effects
}

// New returns a view with an empty hand.
func New(c *paint.Canvas, settings func() *profile.Settings, play func(sound.Cue)) *View {
	v := &View{canvas: c, settings: settings, play: play, Describe: DescribePuzzle}
	v.hands = []*hand{{View: v}}
	return v
}

// soleHand returns the hand of a game for one.
func (v *View) soleHand() *hand { return v.hands[0] }

// watched reports whether nobody is playing the game that is shown.
func (v *View) watched() bool { return v.hands[0].player == nil }

// Next returns the player's input for a tick.
func (v *View) Next() match.Input { return v.soleHand().nextInput() }

// Carrying reports whether Esc has a part to put back, or the bag to close.
func (v *View) Carrying() bool { return v.soleHand().holding || v.bagOpen }

// Release empties the hand. For a part that was lifted from a block, it returns the move that puts it back there.
func (v *View) Release() match.Input { return v.soleHand().release() }

// Show says which game to draw and where. The player is nil for a game that is only watched.
func (v *View) Show(game match.Game, area paint.Rect, player *input.Player) {
	v.soleHand().player = player
	v.show(game, area)
}

func (v *View) show(game match.Game, area paint.Rect) {
	if shown := game.(*match.Conveyor); shown != v.match {
		v.match = shown
		v.game = shown.Engine
		v.effects = effects{jolting: jolting{jolted: v.game.Jolted()}}
	}
	v.readGame()
	v.arrange(area)
}

func (v *View) readGame() {
	v.jobs = v.game.Belt()
	v.travelled = v.game.Travelled()
	v.contract = v.game.Contract()
	// The bin of a solved order stays, empty, for as long as the order is on show.
	if !v.showingStars() || v.stock == nil {
		v.stock = v.game.Bin()
	}
	if v.game.Traits().Dealt {
		v.stock = v.binOrder.arranged(v.stock)
	} else if v.forTwo() {
		v.stock = v.bySeat(v.stock)
	}
	v.notePuzzle()
}

// SetRanked says whether a hint would cost the game its ranking.
func (v *View) SetRanked(ranked bool) { v.ranked = ranked }

// hintUnranks reports whether this game offers a hint that would cost it its ranking.
func (v *View) hintUnranks() bool {
	traits := v.game.Traits()
	return v.ranked && traits.Hints && !traits.Still
}

// Scope returns whose actions play this game.
func (*View) Scope() input.Scope { return input.InConveyor }

// PauseButton returns the corner that is kept free for one.
func (v *View) PauseButton() paint.Rect { return v.pause }

// Field returns the area of the belt.
func (v *View) Field() paint.Rect {
	return v.area.Within(paint.Rect{X: v.area.X, Y: v.belt.Area.Y, W: v.area.W, H: v.belt.Area.H})
}

// Draw draws the belt and everything around it.
func (v *View) Draw() {
	v.drawBehindBlocks()
	v.drawJolts()
	// Hanging parts may cross the rails, but nothing shows before the belt's start or past the gate.
	overhang := forms.Size * v.belt.Cell
	inSight := v.belt.Rect(-v.hopper.W, -overhang, v.hopper.W+v.belt.Length(), v.belt.Width()+2*overhang)
	restore := v.canvas.Clip(inSight)
	v.drawLeaving()
	for i := range v.jobs {
		v.drawJob(&v.jobs[i])
	}
	v.drawHint()
	for _, h := range v.hands {
		h.drawCursor()
		h.drawGhost()
	}
	restore()
	v.drawMachines()
	if v.offerShows() {
		v.drawOffers()
		v.drawBag()
		return
	}
	v.drawPiles()
	v.drawStatuses()
	v.drawHUD()
	v.drawTools()
	if v.showsBin() {
		v.drawBin()
	}
	for _, h := range v.handsFromBelow() {
		h.drawHand()
	}
	if v.forTwo() {
		for _, h := range v.hands {
			h.drawGlove()
		}
	}
	v.drawEarnedStars()
	v.drawPoints()
	v.drawUsedTool()
	v.drawBag()
}
