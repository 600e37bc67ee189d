package play

import (
	"cmp"
	"fmt"

	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// sharing is the dialog that sends a game as a challenge.
type sharing struct {
	stage    *screen.Stage
	launcher *Launcher
	dialog   *screen.Dialog
	record   *replay.Replay
	// fixedName stands for the player's in a game that is not theirs.
	fixedName string
	typedName string
	// code is empty until it has been made, and codeName is the name in it.
	code, codeName string
}

const sendID = "send"

// share offers a game to a friend, under the player's name unless another is given.
func (l *Launcher) share(record *replay.Replay, fixedName string) {
	s := &sharing{stage: l.Stage, launcher: l, record: record, fixedName: fixedName}
	s.dialog = l.Stage.ShowDialog("Challenge a friend", s.rows)
	s.dialog.Menu.Focus(sendID)
	// A browser opens its share sheet only just after a press, so the code is made before it is asked for.
	s.withCode(func() {})
}

func (s *sharing) name() string {
	return cmp.Or(s.fixedName, plaintext.Name(s.typedName), s.launcher.playerName())
}

func (s *sharing) rows() []widget.Row {
	send := widget.Button{ID: sendID, Label: "Copy the code", Primary: true, Do: func() { s.handOver(s.send) }}
	about := "Your friend pastes the code under Replays, and races you in the very same game."
	if host.InBrowser {
		send.Label = "Send the link"
		about = "Your friend opens the link, and races you in the very same game."
	}
	if len(s.link()) > challenge.ChatLimit {
		about = "This game is too long for a message in some chats. As a file, it can be dropped on the game."
	}
	rows := widget.Column(s.stage.Note(about))
	if s.fixedName == "" {
		setName := func(name string) { s.typedName = name }
		rows = append(rows, widget.Row{widget.Field{
			ID: nameID, Label: "Your name", Compact: true, Placeholder: s.launcher.playerName(), Value: s.typedName,
			Change: setName, Set: setName, Enter: func() { s.dialog.Menu.Focus(sendID) },
		}})
	}
	save := widget.Button{ID: "save", Label: "Save a file", Do: func() { s.handOver(s.save) }}
	return append(rows, widget.Row{send}, widget.Row{save, s.stage.Cancel()})
}

// withCode calls then once the code is made, with the name as it is now.
func (s *sharing) withCode(then func()) {
	name := s.name()
	if s.code != "" && s.codeName == name {
		then()
		return
	}
	s.stage.InBackground(func() func() {
		code, err := challenge.MakeReporting(s.record, name, host.Rester())
		return func() {
			if err != nil {
				s.stage.Leave(s.dialog)
				s.stage.Warn(fmt.Sprintf("This game cannot be sent as a challenge: %v.", err))
				return
			}
			s.code = code
			s.codeName = name
			then()
		}
	})
}

// handOver closes the dialog, and keeps a name that was typed for the next time.
func (s *sharing) handOver(way func()) {
	s.stage.Leave(s.dialog)
	if name := plaintext.Name(s.typedName); name != "" {
		s.launcher.Profile.Settings.Update(func(settings *profile.Settings) { settings.Player.Name = name })
	}
	s.withCode(way)
}

func (s *sharing) link() string { return challenge.Link(s.launcher.Desk.Host.Address(), s.code) }

func (s *sharing) send() { s.launcher.Desk.Share("the challenge", "challenge", s.link()) }

func (s *sharing) save() { s.launcher.Desk.Export("challenge", ".txt", []byte(s.link()+"\n")) }
