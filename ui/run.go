// Package ui is the game's window: the menus, both games and the block editor.
package ui

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// Options says how the window opens. The zero Options opens the main menu.
type Options struct {
	// DataDir is where saved data lives; if empty, the platform's usual folder.
	DataDir string
	// Width and Height are in device-independent pixels; if zero, as the window last was.
	Width, Height int
	// Mute starts without sound, and leaves the settings alone.
	Mute bool

	// The rest go straight past the menu. The first that is set counts.

	// Tetris starts a game. An empty Seed is chosen at random, and a nil Handling is the player's.
	Tetris *tetris.Config
	// Bot lets the bot play that game.
	Bot bool
	// Conveyor starts a game. An empty Seed is chosen at random, or is today for
	// the daily belt. With no blocks it plays the player's chosen pack.
	Conveyor *conveyor.Config
	// PackTitle names that game's blocks in the score tables. "Mixed", with no blocks, asks for a draw of Mixed.
	PackTitle string
	// Pack, if it is set, is where that game's puzzles or orders come from. It gives them their names and their list.
	Pack *conveyor.Pack
	// Duel starts a game of the belt against the well.
	Duel *DuelOptions
	// Opponent gives the second seat of Versus or Duel to our bot of that level, from 1 to 6. Zero is a person.
	Opponent int
	// OpponentCommand gives that seat to a program that speaks the Tetris Bot Protocol. The system's shell runs it
	// for each match, so it must never come from anyone but the player. It is not saved with the game.
	OpponentCommand string
	// Replay is the text of a replay to watch, or of a challenge or a fumen string to open.
	Replay io.Reader
	// EditFile is a pack to edit and save in place. It need not exist yet.
	EditFile string
	// Edit opens the editor on the player's chosen pack.
	Edit bool
	// OpenFile is a replay, a pack or a backup, which is taken as if it had been dropped on the window.
	OpenFile string
}

// Run opens the window and returns when it is closed and everything is saved.
// It checks the Options first, so bad ones give their error even with no
// display. Call it once, from the main goroutine.
//
// While it runs, SIGTERM, SIGINT and SIGHUP save everything before they take
// effect. After a bug it saves what it can, and its error says where a report is.
func Run(o Options) error {
	restoreCollector := collectRarely()
	defer restoreCollector()
	devices := &windowDevices{}
	a := newApp(profile.Open(store.Open(o.DataDir)), devices)
	a.preferences.Muted = o.Mute
	defer a.outsideBot.stop()
	s := supervise(a)
	devices.supervisor = s

	var err error
	s.use(func() { err = a.open(o) })
	if err != nil {
		return err
	}
	if s.stopping() {
		return s.finish()
	}
	onlyTheMenu := len(a.stage.Screens()) == 1
	if onlyTheMenu {
		// A long game takes about as long to parse as the window takes to open.
		a.profile.ReadUnfinishedAhead()
	}
	stopListening := s.saveOnSignals()
	defer stopListening()
	w := newWindow(s, o.Width, o.Height)
	if onlyTheMenu {
		w.rehearseMeanwhile()
	}
	options := &ebiten.RunGameOptions{X11ClassName: "Conveyor", X11InstanceName: "conveyor", SingleThread: true}
	s.catch(func() { err = ebiten.RunGameWithOptions(w, options) })
	if w.ticks == 0 && err != nil {
		s.finishUnseen()
		return noWindow(err)
	}
	return cmp.Or(s.finish(), err)
}

func noWindow(cause error) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display to open a window on (DISPLAY is not set)")
	}
	return fmt.Errorf("cannot open a window on this display: %w", cause)
}

// open puts up the first screen.
func (a *app) open(o Options) error {
	switch {
	case o.Tetris != nil:
		return a.openTetris(o)
	case o.Conveyor != nil:
		if o.Pack != nil && o.Conveyor.Mode.Traits().Still {
			a.library.Borrow(*o.Pack)
		}
		setup := match.ConveyorSetup(*o.Conveyor, o.PackTitle)
		return a.launcher.StartAtOnce(play.Request{Setup: setup, KeepSeed: o.Conveyor.Seed != ""})
	case o.Duel != nil:
		return a.openDuel(o)
	case o.Replay != nil:
		return a.openReplay(o.Replay)
	case o.EditFile != "":
		return a.workshop.OpenFile(o.EditFile)
	case o.Edit:
		a.workshop.Open()
	case o.OpenFile != "":
		return a.openFile(o.OpenFile)
	}
	return nil
}

func (a *app) openReplay(source io.Reader) error {
	var data bytes.Buffer
	r, sent, err := codes.ReadGame(io.TeeReader(source, &data))
	pasted, isFumen := codes.FumenIn(data.Bytes())
	switch {
	case err != nil:
		return err
	case sent != nil:
		a.invite(sent)
	case isFumen:
		return a.studio.OpenText(pasted)
	default:
		a.launcher.Watch(r)
	}
	return nil
}
