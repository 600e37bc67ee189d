package ui

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// speeds are in quarters of real time.
var speeds = []int{1, 2, 4, 8, 16, 32}

const realTime = 4

const (
	// seekJump is how far an arrow seeks.
	seekJump   = 5 * replay.Second
	seekHeight = 28
)

// viewer plays a replay, with the controls of a film under it.
type viewer struct {
	*app
	menu   widget.Menu
	record *replay.Replay
	// player is nil until the replay has been indexed.
	player *replay.Player
	board  board

	playing    bool
	speed, due int
}

func (a *app) watch(r *replay.Replay) {
	v := &viewer{app: a, record: r, board: a.newBoard(r.Setup, "replay"), speed: realTime}
	a.push(v)
	a.inBackground(func() func() {
		_, mismatch := r.Check()
		player, err := replay.NewPlayer(r)
		return func() {
			if mismatch != nil {
				a.warn(fmt.Sprintf("This replay may not play as it was recorded: %v.", mismatch))
			}
			if err != nil {
				a.leave(v)
				return
			}
			v.player = player
			v.playing = player.Length() > 0
			if !v.playing {
				v.menu.Focus("Take over")
			}
		}
	})
}

func (v *viewer) setup() replay.Setup { return v.record.Setup }

// stacked reports whether the buttons take two rows. A phone on its side has no height to spare for that.
func (v *viewer) stacked() bool {
	const narrowestRow = 540
	window := v.canvas.Area
	return window.W < narrowestRow || window.W < twoColumns && !window.Short()
}

// areas divides the window between the game and the controls.
func (v *viewer) areas() (game, controls paint.Rect) {
	game = v.canvas.Area
	height := float64(seekHeight + widget.Gap + widget.ButtonHeight)
	if v.stacked() {
		height += widget.Gap + widget.ButtonHeight
	}
	margin := min(game.Margin(), 16)
	game.CutBottom(margin)
	controls = game.CutBottom(height).Pad(margin, 0).AtMost(880, height)
	return game, controls
}

func (v *viewer) update(live bool) {
	if v.player != nil {
		v.show()
		v.takeFilmKeys()
		v.menu.Update(&v.env, v.describe)
		v.show()
		if live && v.playing && !v.moved {
			v.advance()
		}
	}
	if !v.moved && v.in.Nav.Has(input.Back) {
		v.pop()
	}
}

func (v *viewer) show() {
	game, _ := v.areas()
	v.board.Show(v.player.Match, game, nil)
}

// takeFilmKeys acts on the keys that pause, seek and step, and keeps them from the menu,
// so that they mean the same whichever button has the focus.
func (v *viewer) takeFilmKeys() {
	in := v.in
	sideways, upright := in.Nav.Step()
	switch {
	case in.Pressed[ebiten.KeySpace], in.Presses(input.Pause) && in.Nav == 0:
		v.toggle()
	case sideways != 0:
		v.seek(v.player.Tick() + sideways*seekJump)
	case in.Nav.Has(input.Home):
		v.seek(0)
	case in.Nav.Has(input.End):
		v.seek(v.player.Length())
	case in.Typed(','):
		v.stepBy(-1)
	case in.Typed('.'):
		v.stepBy(1)
	}
	in.Nav &^= input.Left | input.Right | input.Up | input.Down | input.Home | input.End
	if in.Pressed[ebiten.KeySpace] {
		in.Nav &^= input.Accept
	}
	// With left and right taken, up and down have to go through all the buttons.
	switch {
	case upright > 0:
		in.Nav |= input.Next
	case upright < 0:
		in.Nav |= input.Previous
	}
}

func (v *viewer) advance() {
	for v.due += v.speed; v.due >= realTime; v.due -= realTime {
		v.board.Observe(v.player.Step())
	}
	if v.player.Done() {
		v.seek(v.player.Tick())
		v.playing = false
	}
}

func (v *viewer) seek(tick int) {
	v.player.Seek(tick)
	v.show()
}

func (v *viewer) stepBy(ticks int) {
	v.playing = false
	v.seek(v.player.Tick() + ticks)
}

func (v *viewer) toggle() {
	v.playing = !v.playing
	if v.playing && v.player.Done() {
		v.seek(0)
	}
}

func (v *viewer) nextSpeed() { v.speed = widget.Cycle(speeds, v.speed, 1) }

func (v *viewer) exportReplay() {
	v.export(cmp.Or(v.record.ID, "replay"), ".replay", v.record.Format())
}

func (v *viewer) describe() []widget.Panel {
	_, area := v.areas()
	seek := area.CutTop(seekHeight)
	area.CutTop(widget.Gap)
	var transport paint.Rect
	if v.stacked() {
		transport = area.CutTop(widget.ButtonHeight)
		area.CutTop(widget.Gap)
	} else {
		// Its buttons are icons, which leaves more of the row for the others' words.
		transport = area.CutLeft(area.W * 0.4)
		area.CutLeft(widget.Gap)
	}
	corner := v.board.PauseButton()
	closer := widget.Button{Label: "Close", Icon: paint.IconCross, Height: corner.H, Do: v.pop}
	return []widget.Panel{
		{Area: seek, Rows: widget.Column(v.seekBar())},
		{Area: transport, Rows: []widget.Row{v.transportButtons()}},
		{Area: area, Rows: []widget.Row{v.otherButtons()}},
		{Area: corner, Rows: widget.Column(closer)},
	}
}

func (v *viewer) transportButtons() widget.Row {
	toggle := widget.Button{Label: "Play", Icon: paint.IconPlay, Do: v.toggle}
	if v.playing {
		toggle.Label = "Pause"
		toggle.Icon = paint.IconPause
	}
	return widget.Row{
		widget.Button{Label: "Step back", Icon: paint.IconStepBack, Do: func() { v.stepBy(-1) }},
		toggle,
		widget.Button{Label: "Step on", Icon: paint.IconStepOn, Do: func() { v.stepBy(1) }},
		widget.Button{Label: fmt.Sprintf("%g×", float64(v.speed)/realTime), Do: v.nextSpeed},
	}
}

func (v *viewer) otherButtons() widget.Row {
	over := v.player.Match.Over()
	others := widget.Row{widget.Button{Label: "Take over", Primary: true, Disabled: over, Do: func() {
		v.playing = false
		v.takeOver(v.record, v.player.Tick())
	}}}
	if g := v.player.Match.Tetris; g != nil {
		others = append(others, widget.Button{Label: "Try in Zen", Disabled: over, Do: func() {
			v.playing = false
			zen := replay.Setup{Game: replay.Tetris, Tetris: v.record.ZenFrom(g)}
			v.report(v.begin(outing{setup: zen, keepSeed: true}))
		}})
	}
	return append(others, widget.Button{Label: "Export", Do: v.exportReplay})
}

func (v *viewer) seekBar() widget.Surface {
	c := &v.canvas
	length := v.player.Length()
	track := func(r paint.Rect) paint.Rect { return r.Pad(70, 0).AtMost(r.W, 6) }
	return widget.Surface{
		Key: "Seek", Height: seekHeight,
		Draw: func(r paint.Rect, focused bool) {
			clock := c.Strong(14)
			clock.Ticking = true
			c.Write(r, wording.Stopwatch(v.player.Tick()), clock)
			c.Write(r, wording.Stopwatch(length), clock.In(c.Quiet).To(paint.End))
			bar := track(r)
			part := float64(v.player.Tick()) / float64(max(length, 1))
			knob := paint.Point{X: bar.X + bar.W*part, Y: bar.Middle().Y}
			c.Bar(bar, part, c.Accent)
			if focused {
				c.Disc(knob, 12, c.Accent)
			}
			c.Disc(knob, 8, c.Text)
		},
		Command: func(nav input.Nav) bool {
			if nav.Has(input.Accept) {
				v.toggle()
			}
			return nav.Has(input.Accept)
		},
		Drag: func(p input.Pointer, r paint.Rect) {
			bar := track(r)
			v.seek(int((p.At.X - bar.X) / bar.W * float64(length)))
		},
	}
}

func (v *viewer) draw() {
	if v.player == nil {
		v.canvas.Write(v.canvas.Area, "Loading…", v.canvas.Note(18).To(paint.Centre))
		return
	}
	v.board.Draw()
	v.menu.Draw()
	v.drawKeys()
}

// drawKeys uses the corners beside the controls, if there are any.
func (v *viewer) drawKeys() {
	_, controls := v.areas()
	either := v.in.Either
	left := paint.Rect{X: 16, Y: controls.Y, W: controls.X - 24, H: controls.H}
	v.drawHintColumn(left,
		paint.Hint{Keys: either("Space", v.in.Label(input.Pause)), Does: "Pause"},
		paint.Hint{Keys: either("← →", "← →"), Does: "Seek"},
		paint.Hint{Keys: either(", .", ""), Does: "Step"},
	)
	right := left
	right.X = controls.Right() + 24
	v.drawHintColumn(right,
		paint.Hint{Keys: either("↑ ↓", "↑ ↓"), Does: "Choose"},
		paint.Hint{Keys: either("Enter", "A"), Does: "Select"},
		paint.Hint{Keys: either("Esc", "B"), Does: "Close"},
	)
}

func (v *viewer) drawHintColumn(area paint.Rect, hints ...paint.Hint) {
	for i, hint := range hints {
		v.canvas.Hints(area.Row(i, len(hints), 0), []paint.Hint{hint})
	}
}
