package ui

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// speeds are in quarters of real time.
var speeds = []int{1, 2, 4, 8, 16, 32}

const realTime = 4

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
			v.player, v.playing = player, player.Length() > 0
			if !v.playing {
				v.menu.Focus("Take over")
			}
		}
	})
}

func (v *viewer) setup() replay.Setup { return v.record.Setup }

// areas divides the window between the game and the controls.
func (v *viewer) areas() (game, controls paint.Rect) {
	game = v.canvas.Area
	height := 28.0 + widget.Gap + widget.ButtonHeight
	if game.W < twoColumns {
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
		v.menu.Update(&v.env, v.describe)
		v.shortcuts()
		if v.show(); live && v.playing && !v.moved {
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

func (v *viewer) shortcuts() {
	switch {
	case v.in.Presses(input.Pause):
		v.toggle()
	case v.in.Typed(','):
		v.stepBy(-1)
	case v.in.Typed('.'):
		v.stepBy(1)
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
	if v.playing = !v.playing; v.playing && v.player.Done() {
		v.seek(0)
	}
}

func (v *viewer) describe() []widget.Panel {
	game, area := v.areas()
	toggle := widget.Button{Label: "Play", Icon: paint.IconPlay, Do: v.toggle}
	if v.playing {
		toggle.Label, toggle.Icon = "Pause", paint.IconPause
	}
	transport := widget.Row{
		widget.Button{Label: "Step back", Icon: paint.IconStepBack, Do: func() { v.stepBy(-1) }},
		toggle,
		widget.Button{Label: "Step on", Icon: paint.IconStepOn, Do: func() { v.stepBy(1) }},
		widget.Button{Label: fmt.Sprintf("%g×", float64(v.speed)/realTime), Do: func() { v.speed = widget.Cycle(speeds, v.speed, 1) }},
	}
	over := v.player.Match.Over()
	others := widget.Row{widget.Button{Label: "Take over", Primary: true, Disabled: over, Do: func() {
		v.playing = false
		v.takeOver(v.record, v.player.Tick())
	}}}
	if g := v.player.Match.Tetris; g != nil {
		others = append(others, widget.Button{Label: "Try in Zen", Disabled: over, Do: func() {
			v.playing = false
			v.report(v.begin(outing{setup: replay.Setup{Game: replay.Tetris, Tetris: v.record.ZenFrom(g)}, keepSeed: true}))
		}})
	}
	others = append(others, widget.Button{Label: "Export", Do: func() { v.export(cmp.Or(v.record.ID, "replay"), ".replay", v.record.Format()) }})
	rows := []widget.Row{{v.seekBar()}, append(transport, others...)}
	if game.W < twoColumns {
		rows = []widget.Row{rows[0], transport, others}
	}
	corner := v.board.PauseButton()
	closer := widget.Button{Label: "Close", Icon: paint.IconCross, Height: corner.H, Do: v.pop}
	return []widget.Panel{{Area: area, Rows: rows}, {Area: corner, Rows: widget.Column(closer)}}
}

func (v *viewer) seekBar() widget.Surface {
	const jump = 5 * replay.Second
	c, length := &v.canvas, v.player.Length()
	track := func(r paint.Rect) paint.Rect { return r.Pad(70, 0).AtMost(r.W, 6) }
	return widget.Surface{
		Key: "Seek", Height: 28,
		Draw: func(r paint.Rect, focused bool) {
			clock := c.Strong(14)
			clock.Ticking = true
			c.Write(r, paint.Stopwatch(v.player.Tick()), clock)
			c.Write(r, paint.Stopwatch(length), clock.In(c.Quiet).To(paint.End))
			bar, part := track(r), float64(v.player.Tick())/float64(max(length, 1))
			knob := paint.Point{X: bar.X + bar.W*part, Y: bar.Middle().Y}
			if c.Bar(bar, part, c.Accent); focused {
				c.Disc(knob, 12, c.Accent)
			}
			c.Disc(knob, 8, c.Text)
		},
		Command: func(nav input.Nav) bool {
			switch by, _ := nav.Step(); {
			case nav.Has(input.Accept):
				v.toggle()
			case nav.Has(input.Home):
				v.seek(0)
			case nav.Has(input.End):
				v.seek(length)
			case by != 0:
				v.seek(v.player.Tick() + by*jump)
			default:
				return false
			}
			return true
		},
		Drag: func(p input.Pointer, r paint.Rect) { v.seek(int((p.At.X - track(r).X) / track(r).W * float64(length))) },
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

// drawKeys uses the corner beside the controls, if there is one.
func (v *viewer) drawKeys() {
	_, controls := v.areas()
	corner, either := paint.Rect{X: 16, Y: controls.Y, W: controls.X - 24, H: controls.H}, v.in.Either
	for i, hint := range []paint.Hint{{Keys: either("Space", "A"), Does: "Pause"}, {Keys: either("← →", "D-pad"), Does: "Seek"}, {Keys: either(", .", ""), Does: "Step"}} {
		v.canvas.Hints(corner.Row(i, 3, 0), []paint.Hint{hint})
	}
}
