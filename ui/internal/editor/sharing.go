package editor

import (
	"fmt"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// sharing is the dialog in which an author picks the mode that a pack's link opens in.
type sharing struct {
	*packs
	pack conveyor.Pack
	mode conveyor.Mode
	// link is made ahead of the press, since a browser opens its share sheet only straight after one.
	link string
	err  error
}

func (p *packs) askToShare(pack conveyor.Pack) {
	s := &sharing{packs: p, pack: pack}
	s.pack.Title = p.nameOf(p.all[p.selected])
	// These two modes keep the order and the names that the author gave.
	if len(pack.Orders) > 0 {
		s.choose(conveyor.Orders)
	} else {
		s.choose(conveyor.Puzzles)
	}
	p.stage.ShowDialog("Share the pack", s.rows).Menu.Focus("send")
}

func (s *sharing) choose(mode conveyor.Mode) {
	s.mode = mode
	s.link, s.err = codes.PackLink(s.desk.Host.Address(), s.pack, mode)
}

func (s *sharing) rows() []widget.Row {
	modes := codes.PackModes(s.pack)
	mode := widget.Choice{
		Option: widget.Option{ID: "mode", Label: "Opens as", Note: s.mode.About()},
		Value:  wording.Capital(s.mode),
	}
	if len(modes) > 1 {
		mode.Step = func(by int) { s.choose(widget.Cycle(modes, s.mode, by)) }
	}
	send := widget.Button{ID: "send", Label: "Copy the code", Primary: true, Disabled: s.err != nil}
	what := "the code"
	if host.InBrowser {
		send.Label = "Send the link"
		what = "the link"
	}
	send.Do = func() { s.desk.Share(what, "pack", s.link) }
	return []widget.Row{{s.stage.Note(s.about())}, {mode}, {s.stage.Closing(send), s.stage.Cancel()}}
}

func (s *sharing) about() string {
	// Many chats take no longer a message.
	const longest = 2000
	switch {
	case s.err != nil:
		return fmt.Sprintf("This pack cannot be sent as one line: %v. Export makes a file of it.", s.err)
	case len(s.link) > longest:
		return "This pack makes a long line, which a chat may cut. Export makes a file of it instead."
	}
	return "Your friend gets the whole pack in one line, with its title, its names and its order."
}
