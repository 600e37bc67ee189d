// Package wellview shows a game of Tetris, and reads its controls and gestures.
package wellview

import (
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

// A View draws from the game's state, and adds motion from its events.
type View struct {
	// Title and Subtitle name the game, and Best is the score to beat, if any.
	Title, Subtitle, Best string
	// Race gives the clock the score's place.
	Race bool

	canvas      *paint.Canvas
	settings    func() *profile.Settings
	play        func(sound.Cue)
	rules       tetris.Rules
	game        *tetris.Game
	holdsInSlot bool
	hints       bool
	ranked      bool
	// headroom is how many rows above the well are shown.
	headroom int

	layout
	// player is nil while the game is only being watched.
	player  *input.Player
	gesture gesture
	hint    tetris.Piece
	effects
}

// New returns a view for a game of a resolved Config.
func New(c *paint.Canvas, config tetris.Config, settings func() *profile.Settings, play func(sound.Cue)) *View {
	return &View{
		canvas: c, settings: settings, play: play, effects: effects{chance: rng.New("sparks")},
		rules: config.Rules, holdsInSlot: config.Hold == tetris.HoldSlot, headroom: headroomFor(config),
	}
}

// headroomFor shows the top half of a new Modern piece. Basic hides a new piece
// until it falls, so there it is shown only if it never will.
func headroomFor(c tetris.Config) int {
	switch {
	case c.Rules == tetris.Modern:
		return 1
	case c.Rules == tetris.Basic && (c.Mode == tetris.Zen || c.Gravity == tetris.NoGravity):
		return 2
	}
	return 0
}

// Show says which game to draw and where. The player is nil for a game that is only watched.
func (v *View) Show(m *replay.Match, area paint.Rect, player *input.Player) {
	if v.game != m.Tetris {
		v.game, v.effects = m.Tetris, effects{chance: v.chance}
	}
	_, v.hints = m.Aids()
	v.player = player
	v.arrange(area, player != nil && player.Device == input.Touch)
}

// SetRanked says whether a hint would cost the game its ranking.
func (v *View) SetRanked(ranked bool) { v.ranked = ranked }

// PauseButton returns the corner that is kept free for one.
func (v *View) PauseButton() paint.Rect { return v.pause }

// Field returns the area of the well.
func (v *View) Field() paint.Rect { return v.inside() }

func (v *View) usable() replay.Buttons {
	if v.hints {
		return v.game.Buttons() | replay.Hint
	}
	return v.game.Buttons()
}

func (v *View) colorOf(kind tetris.Kind) theme.Color {
	level := v.game.Level()
	if v.game.Goal().Level > 0 {
		level /= 100
	}
	return v.canvas.Piece(kind, level)
}

// Draw draws the well and everything around it.
func (v *View) Draw() {
	v.drawWell()
	v.drawHUD()
	for _, b := range v.buttons {
		held, _ := v.touching(b)
		v.canvas.Button(b.area, b.label, paint.NoIcon, paint.Pushed.When(held))
	}
}

// DrawWell draws the well and the row above it alone, as big as an area allows.
func (v *View) DrawWell(m *replay.Match, area paint.Rect) {
	alone := View{canvas: v.canvas, settings: v.settings, game: m.Tetris, headroom: 1, layout: layout{ceiling: area.Y}}
	alone.placeWell(area)
	alone.drawWell()
}
