// Package beltmenus is the menus that only Conveyor has: its set-up screen and the list of puzzles.
package beltmenus

import (
	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// Routes is the ways out of this package.
type Routes struct {
	// Play starts a game.
	Play func(match.Setup)
	// Teach starts the lesson. If then is not nil, it follows when the lesson is over or skipped.
	Teach func(then func())
}

type setUp struct {
	chooser *chooser.Chooser
	stage   *screen.Stage
	profile *profile.Profile
	routes  Routes

	// packIDs are the choices for the belt.
	packIDs []string
	// ticks runs the belt that shows a sample of the pack.
	ticks int
}

// SetUp returns Conveyor's set-up screen.
func SetUp(c *chooser.Chooser, routes Routes) screen.Screen {
	s := &setUp{chooser: c, stage: c.Stage, profile: c.Profile, routes: routes}
	page := c.Stage.NewPage("Conveyor", s.describe)
	page.OnTick = func() { s.ticks++ }
	page.OnEnter = func() {
		s.packIDs = beltPacks(s.profile)
		c.Load()
	}
	return page
}

func (s *setUp) mode() conveyor.Traits { return conveyor.Mode(s.chooser.Value(match.ModeKey)).Traits() }

// usesPack is false for the modes that bring their own blocks.
func (s *setUp) usesPack() bool { return !s.mode().Still && !s.mode().OwnBlocks }

func (s *setUp) describe(body paint.Rect) []widget.Panel {
	options := widget.Column(s.chooser.StartButton(s.start))
	for _, choice := range s.chooser.Choices(s.chooser.Set) {
		options = append(options, widget.Row{choice})
		if choice.ID == match.ModeKey && s.usesPack() {
			options = append(options, widget.Row{s.packChoice()})
		}
	}
	beside := s.chooser.BestScores()
	if s.mode().Still {
		solved, stars := puzzles.Book{Profile: s.profile}.Progress()
		beside = widget.Figures(2, 30, solved, stars)
	}
	beside = append(beside, widget.Row{widget.Button{
		ID: "lesson", Label: "How to play", Note: "Drag, turn and rush, in three easy blocks",
		Do: func() { s.routes.Teach(nil) },
	}})
	var demo []widget.Panel
	if room := body.H - 340; room >= 150 && body.W >= widget.TwoColumns {
		belt := widget.Picture{Draw: func(r paint.Rect) { beltview.DrawDemo(s.stage.Canvas, r, s.sample(), s.ticks) }}
		demo = []widget.Panel{{Area: body.CutBottom(room), Rows: widget.Column(belt)}}
	}
	return append(widget.Columns(body, options, beside), demo...)
}

func (s *setUp) start() {
	start := func() { s.routes.Play(s.chooser.Setup) }
	if s.mode().Still {
		start = func() { s.stage.Push(Puzzles(s.stage, puzzles.Book{Profile: s.profile}, s.routes.Play)) }
	}
	if s.profile.Progress.Get().LessonSeen {
		start()
	} else {
		s.routes.Teach(start)
	}
}

// sample is a few blocks from across the chosen pack. It gives no puzzle or daily block away.
func (s *setUp) sample() (blocks []conveyor.Block) {
	const size = 7
	if !s.usesPack() {
		return beltview.DemoBlocks
	}
	entries := s.profile.ChosenPack().Entries
	for i := range size {
		blocks = append(blocks, entries[i*len(entries)/size].Block)
	}
	return blocks
}
