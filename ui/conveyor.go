package ui

import (
	"cmp"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/beltmenus"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/chooser"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/menus"
	"github.com/conveyor/conveyor/ui/internal/play"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/scoreboard"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is Conveyor's wiring.

func (a *app) puzzleBook() puzzles.Book { return puzzles.Book{Profile: a.profile} }

func (a *app) conveyorDefaults(setup match.Setup) match.Setup {
	config, title, _ := match.ConveyorConfig(setup)
	switch mode := config.Mode.Traits(); {
	case mode.Dealt:
		config.Pack = nil
		return match.ConveyorSetup(config, "")
	case mode.Dated:
		config.Pack = nil
		config.Seed = cmp.Or(config.Seed, a.now().UTC().Format(time.DateOnly))
		return match.ConveyorSetup(config, "")
	case len(config.Pack)+len(config.First) > 0:
		return match.ConveyorSetup(config, plaintext.Name(title))
	case mode.Still:
		return a.puzzleBook().From(a.puzzleBook().FirstUnsolved())
	}
	if title == profile.MixedTitle || a.profile.MixedIsChosen() {
		config.Seed = cmp.Or(config.Seed, a.newSeed())
		return match.MixedSetup(config, a.profile.Mix(), profile.MixedTitle)
	}
	pack := a.profile.ChosenPack()
	config.Pack = pack.Blocks()
	return match.ConveyorSetup(config, pack.Name())
}

func (a *app) conveyorBoard(setup match.Setup, use play.Use) play.Board {
	view := beltview.New(&a.canvas, a.profile.Settings.Get, a.speaker.Play)
	view.Best = scoreboard.Best(a.profile, setup)
	view.Describe = func(game *conveyor.Game) beltview.Puzzle {
		puzzle := beltview.DescribePuzzle(game)
		if game.Traits().Kit {
			return puzzle
		}
		job := game.Belt()[0]
		puzzle.Caption, puzzle.Name = a.puzzleBook().Name(job.Block)
		if !use.Watched {
			puzzle.Stars = a.profile.Worth(job.Block.Code(), job.Hints)
		}
		return puzzle
	}
	if use.Coached {
		view.Coach = lesson.Coach
	}
	return view
}

func (a *app) conveyorSetUp(c *chooser.Chooser) screen.Screen {
	return beltmenus.SetUp(c, beltmenus.Routes{Play: a.play, Teach: a.teach})
}

// teach starts the lesson. If then is not nil, it starts the game that the player had asked for.
func (a *app) teach(then func()) {
	markSeen := func() { a.profile.Progress.Update(func(p *profile.Progress) { p.LessonSeen = true }) }
	a.launcher.Start(play.Request{Setup: lesson.Setup(), Purpose: play.AsLesson(play.Lesson{
		Skipped: func() {
			markSeen()
			if then != nil {
				then()
			}
		},
		Finished: func() {
			markSeen()
			lesson.Conclude(&a.stage, then)
		},
	})})
}

func (a *app) openPuzzles() { a.stage.Push(beltmenus.Puzzles(&a.stage, a.puzzleBook(), a.play)) }

func (a *app) followPuzzles(game match.Game) play.PuzzleRun {
	return a.puzzleBook().Follow(game.(*match.Conveyor))
}

// conveyorRecords is the best scores for the main menu, with the pack and the overhang that the player has chosen.
func (a *app) conveyorRecords() []menus.Record {
	record := func(caption string, mode conveyor.Mode) menus.Record {
		config, _, _ := match.ConveyorConfig(a.profile.Settings.Get().LastSetup(match.ConveyorKind))
		config.Mode = mode
		setup := a.conveyorDefaults(match.ConveyorSetup(config, "")).Current()
		best := cmp.Or(scoreboard.Best(a.profile, setup), "No score yet")
		return menus.Record{Figure: widget.Captioned(caption, best), Detail: setup.Table().Detail}
	}
	return []menus.Record{record("Best arcade", conveyor.Arcade), record("Daily belt", conveyor.Daily)}
}
