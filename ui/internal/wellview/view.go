// Package wellview shows a game of Tetris, and reads its controls and gestures.
package wellview

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/sound"
)

// A View draws from the game's state, and adds motion from its events.
type View struct {
	// Remark, such as "unranked", goes under the title, and Best is the score to beat, if any.
	Remark, Best string
	// Targets are the splits to beat in a race for lines.
	Targets profile.Targets

	canvas   *paint.Canvas
	settings func() *profile.Settings
	play     func(sound.Cue)
	match    *match.Tetris
	// game is the match's engine.
	game   *tetris.Game
	traits tetris.Traits
	// title names the mode, and rules the rule set.
	title, rules string
	ranked       bool

	layout
	// player is nil while the game is only being watched.
	player  *input.Player
	gesture gesture
	// underWay is false until the first tick of play, and again after a pause.
	underWay bool
	// hint is where the bot would put the piece, once the player has asked.
	hint tetris.Piece
	// hidesGhost is for a study, whose own marks the ghost would be taken for.
	hidesGhost bool
	// correction is for a drill.
	correction correction
	// colors is worked out once a frame.
	colors scenery.PieceColors
	// crates has one for each cleared line, which is true for a gold one.
	crates []bool
	effects
}

// New returns a view that has no game until Show.
func New(c *paint.Canvas, settings func() *profile.Settings, play func(sound.Cue)) *View {
	return &View{canvas: c, settings: settings, play: play, effects: effects{chance: rng.New("sparks")}}
}

// Show says which game to draw and where. The player is nil for a game that is only watched.
func (v *View) Show(game match.Game, area paint.Rect, player *input.Player) {
	if shown := game.(*match.Tetris); shown != v.match {
		v.setGame(shown)
	}
	v.player = player
	v.arrange(area)
}

// byTouch reports whether the game is being played with fingers.
func (v *View) byTouch() bool { return v.player != nil && v.player.Device == input.Touch }

func (v *View) setGame(game *match.Tetris) {
	v.match = game
	v.game = game.Engine
	v.traits = game.Engine.Traits()
	v.effects = effects{chance: v.chance}
	v.crates = nil
	v.correction = correction{}
	v.underWay = false
	config := game.Config()
	v.title = wording.Capital(config.Mode)
	v.rules = fmt.Sprintf("%s rules", wording.Capital(config.Rules))
	if len(game.Setup().CustomRules()) > 0 {
		v.rules = fmt.Sprintf("Custom %s", wording.Capital(config.Rules))
	}
}

func (v *View) subtitle() string {
	if v.Remark == "" {
		return v.rules
	}
	return v.rules + ", " + v.Remark
}

// Scope returns whose actions play this game.
func (*View) Scope() input.Scope { return input.InTetris }

// Music returns the game's tune, which gains a voice every three levels, or every section.
func (v *View) Music() sound.Music {
	fullest := 12.0
	if v.game.Goal().Level > 0 {
		fullest = 4 * levelsPerSection
	}
	return sound.Music{Tune: sound.Korobeiniki, Pace: float64(v.game.Level()) / fullest}
}

// offers reports whether an action does anything in this game.
func (v *View) offers(action input.Action) bool {
	if action == input.HintPiece {
		return v.traits.Hints
	}
	return v.game.Buttons().Has(buttonOf(action))
}

// SetRanked says whether a hint would cost the game its ranking.
func (v *View) SetRanked(ranked bool) { v.ranked = ranked }

// PauseButton returns the corner that is kept free for one.
func (v *View) PauseButton() paint.Rect { return v.pause }

// Field returns the area of the well.
func (v *View) Field() paint.Rect { return v.inside() }

// levelsPerSection is for a game whose goal is a level. Its levels run into the hundreds,
// so its colours and its bar of progress go by sections instead.
const levelsPerSection = 100

func (v *View) levelColors() scenery.PieceColors {
	level := v.game.Level()
	if v.game.Goal().Level > 0 {
		level /= levelsPerSection
	}
	return scenery.PieceColorsAt(v.canvas.Base(), level)
}

// Draw draws the well and everything around it.
func (v *View) Draw() {
	v.colors = v.levelColors()
	v.drawFactory()
	v.drawHUD()
	v.drawWell()
	v.drawCorrection()
	if v.narrow || !v.top.Empty() {
		// A phone has no room for the call-out beside the well.
		v.drawCallOutInWell()
	}
	v.canvas.Mark("well", v.inside())
	v.drawButtons()
}

// DrawWell draws a game's well and the row above it alone, as big as an area allows.
func DrawWell(c *paint.Canvas, settings func() *profile.Settings, game *tetris.Game, area paint.Rect) {
	alone := View{canvas: c, settings: settings, game: game, layout: layout{ceiling: area.Y + widestBorder}}
	alone.traits.Headroom = 1
	alone.colors = alone.levelColors()
	// The well's foot is a little wider than its walls.
	alone.placeWell(area.Pad(widestBorder/3, 0))
	alone.drawWell()
}
