package play

import (
	"cmp"
	"fmt"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/task"
	"github.com/conveyor/conveyor/ui/internal/catalog"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/transfer"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// speeds are in quarters of real time.
var speeds = []int{1, 2, 4, 8, 16, 32}

const realTime = 4

const (
	// seekJump is how far an arrow seeks.
	seekJump   = 5 * match.Second
	seekHeight = 28
)

// viewer plays a replay, with buttons and a seek bar under it.
type viewer struct {
	stage    *screen.Stage
	desk     *transfer.Desk
	launcher *Launcher

	menu   widget.Menu
	record *replay.Replay
	// sender is the name in the challenge that the game came in, if it came in one.
	sender string
	// console means that the game takes the theme for games after a home console.
	console bool
	player  *replay.Player
	board   Board
	// study is nil unless the board is a BoardToStudy. awaitsFault asks for its first fault, as soon as that is found.
	study       catalog.Study
	awaitsFault bool

	playing bool
	// speed is one of speeds, and due is the quarters of a tick that are waiting to be played.
	speed, due int
}

const takeOverID = "take-over"

// Watch opens a replay, with the first few warnings about its text.
func (l *Launcher) Watch(r *replay.Replay) { l.watch(r, "") }

// watch is Watch for a game that may be a friend's.
func (l *Launcher) watch(r *replay.Replay, sender string) { l.newViewer(r, sender).open() }

func (l *Launcher) newViewer(r *replay.Replay, sender string) *viewer {
	v := &viewer{stage: l.Stage, desk: l.Desk, launcher: l, record: r, sender: sender, speed: realTime}
	v.console = r.Setup.Traits().Console
	v.board = l.NewBoard(r.Setup, Use{Remark: "replay", Watched: true})
	return v
}

// open shows the viewer, once the replay has been checked and indexed.
func (v *viewer) open() {
	stage, r := v.stage, v.record
	stage.AwaitIf(isLong(r.Ticks()), "Opening the replay…", func(report task.Report) func() {
		_, mismatch := r.CheckReporting(report.Between(0, 0.5))
		player, err := replay.NewPlayerReporting(r, report.Between(0.5, 1))
		return func() {
			if err == nil {
				stage.Push(v)
				v.begin(player)
			}
			screen.WarnOfLines(&stage.Notices, r.Warnings)
			if mismatch != nil {
				stage.Warn(fmt.Sprintf("This replay may not play as it was recorded: %v.", mismatch))
			}
		}
	})
}

func (v *viewer) begin(player *replay.Player) {
	v.player = player
	if board, ok := v.board.(BoardToStudy); ok {
		v.study = board.Study(player)
	}
	v.playing = player.Length() > 0
	if !v.playing {
		v.menu.Focus(takeOverID)
	}
}

func (v *viewer) Needs() screen.Needs {
	return screen.Needs{ConsoleTheme: v.console, NoticeArea: v.board.NoticeArea()}
}

func (*viewer) Enter() {}

func (v *viewer) LayOut() {
	v.show()
	v.menu.LayOut(v.stage.Menus, v.describe)
}

func (v *viewer) Update() {
	if v.study != nil {
		v.advanceStudy()
	}
	v.takePlaybackKeys()
	v.menu.Update()
	if v.stage.Moved() {
		return
	}
	if v.playing {
		v.advance()
	}
	if v.stage.In.Nav.Has(input.Back) {
		v.stage.Pop()
	}
}

func (v *viewer) show() {
	game, _ := v.areas()
	if v.study != nil {
		v.study.Show(game, !v.playing)
		return
	}
	if board, ok := v.board.(BoardForTwo); ok {
		board.Seat(seating.Unmanned(v.record.Setup))
	}
	v.board.Show(v.player.Game, game, nil)
}

// takePlaybackKeys acts on the keys that pause, seek and step, and keeps them from the menu,
// so that they mean the same whichever button has the focus.
func (v *viewer) takePlaybackKeys() {
	in := v.stage.In
	sideways, vertical := in.Nav.Step()
	stepped := false
	if v.study != nil {
		stepped = v.takeStudyKeys()
	}
	switch {
	case stepped:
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
	case vertical > 0:
		in.Nav |= input.Next
	case vertical < 0:
		in.Nav |= input.Previous
	}
}

func (v *viewer) advance() {
	v.due += v.speed
	for v.due >= realTime {
		v.due -= realTime
		stepped := v.player.Step()
		if stepped {
			v.board.Observe()
		}
	}
	if v.player.Done() {
		v.seek(v.player.Tick())
		v.playing = false
	}
}

func (v *viewer) seek(tick int) {
	v.awaitsFault = false
	v.player.Seek(tick)
	v.show()
}

func (v *viewer) stepBy(ticks int) {
	v.playing = false
	v.seek(v.player.Tick() + ticks)
}

func (v *viewer) toggle() {
	v.awaitsFault = false
	v.playing = !v.playing
	if v.playing && v.player.Done() {
		v.seek(0)
	}
}

func (v *viewer) nextSpeed() { v.speed = widget.Cycle(speeds, v.speed, 1) }

func (v *viewer) exportReplay() {
	r := v.record
	// Writing is far quicker than playing.
	const hour = 60 * 60 * match.Second
	v.stage.AwaitIf(r.Ticks() > hour, "Writing the replay…", func(task.Report) func() {
		text := r.Format()
		return func() { v.desk.Export(cmp.Or(r.ID, "replay"), ".replay", text) }
	})
}
