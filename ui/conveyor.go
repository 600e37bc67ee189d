package ui

import (
	"cmp"
	"fmt"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/beltmenus"
	"github.com/conveyor/conveyor/ui/internal/beltview"
	"github.com/conveyor/conveyor/ui/internal/catalog"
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

func (a *app) puzzleBook() puzzles.Book { return puzzles.BuiltIn(a.profile) }

func (a *app) conveyorDefaults(setup match.Setup) match.Setup {
	config, title, _ := match.ConveyorConfig(setup)
	switch mode := config.Mode.Traits(); {
	case mode.Dealt:
		config.Pack = nil
		return match.ConveyorSetup(config, "")
	case mode.Kit && mode.Dated:
		return puzzles.DaySetup(cmp.Or(config.Seed, profile.DateOf(a.now()))).WithRevision(config.Revision)
	case mode.Kit && len(config.Orders) == 0:
		return puzzles.Campaign{Profile: a.profile}.FirstUnsolved().Setup()
	case mode.Dated:
		config.Pack = nil
		config.Seed = cmp.Or(config.Seed, a.now().UTC().Format(time.DateOnly))
		return match.ConveyorSetup(config, "")
	case len(config.Pack)+len(config.First)+len(config.Orders) > 0:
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
	view := beltview.New(&a.canvas, a.profile.Settings.Get, a.stage.Play)
	view.Best = scoreboard.Best(a.profile, setup)
	view.Describe = a.describer(setup, use)
	if use.Coached {
		view.Coach = lesson.Coach
	}
	if setup.Traits().ForTwo {
		return beltview.ForTeam(view)
	}
	return view
}

func (a *app) beltMenus() *beltmenus.Menus {
	return &beltmenus.Menus{
		Stage:   &a.stage,
		Profile: a.profile,
		Library: &a.library,
		Now:     func() time.Time { return a.now() },
		Routes: beltmenus.Routes{
			Play:     a.playSeeded,
			Continue: a.launcher.Continue,
			Teach:    a.teach,
			Keep:     a.workshop.KeepPack,
			ShareDay: a.shareDay,
			Import:   func(pack conveyor.Pack) { a.workshop.Import(pack, nil) },
		},
	}
}

// playSeeded starts a real game, with the set-up's own seed if it has one.
func (a *app) playSeeded(setup match.Setup) {
	a.launcher.Start(play.Request{Setup: setup, KeepSeed: setup.Get(match.SeedKey) != ""})
}

func (a *app) conveyorSetUp(c *chooser.Chooser) screen.Screen { return a.beltMenus().Modes(c) }

// teach starts a lesson. If then is not nil, it starts the game that the player had asked for.
func (a *app) teach(taught lesson.Lesson, then func()) {
	markSeen := func() { a.profile.Progress.Update(func(p *profile.Progress) { p.MarkSeen(taught.Name) }) }
	a.launcher.Start(play.Request{Setup: taught.Setup(), KeepSeed: true, Purpose: play.AsLesson(play.Lesson{
		Skipped: func() {
			markSeen()
			if then != nil {
				then()
			}
		},
		Finished: func(game match.Game) {
			markSeen()
			taught.Conclude(&a.stage, game.(*match.Conveyor).Engine, then)
		},
	})})
}

func (a *app) openPuzzles(setup match.Setup) { a.stage.Push(a.beltMenus().List(setup)) }

func (a *app) followPuzzles(game match.Game, takenOver bool) play.PuzzleRun {
	if game.Traits().Dated {
		run := puzzles.FollowDay(a.profile, game.(*match.Conveyor), takenOver, func() time.Time { return a.now() })
		run.Share = a.shareDay
		return run
	}
	return a.library.Follow(game.(*match.Conveyor))
}

// shareDay sends the solve that stands for a date, which is the first.
func (a *app) shareDay(date string) {
	day := a.profile.Progress.Get().Days[date]
	solved := codes.SolvedDay{Date: date, Hints: day.Hints, Lifts: day.Lifts, Ticks: day.Ticks}
	text, err := solved.ShareText(a.host.Address())
	if err != nil {
		a.stage.Report(err)
		return
	}
	a.desk.Share("your result", "daily order "+date, text)
}

func (a *app) outcomeOf(game match.Game, result match.Result) catalog.Outcome {
	if played, ok := game.(*match.Conveyor); ok {
		return a.beltMenus().Outcome(played.Engine, result)
	}
	return catalog.Outcome{}
}

// conveyorRecords is the best scores for the main menu, with the pack and the overhang that the player has chosen.
func (a *app) conveyorRecords() (all []menus.Record) {
	add := func(caption string, mode conveyor.Mode) {
		config, _, _ := match.ConveyorConfig(a.profile.Settings.Get().LastSetup(match.ConveyorKind))
		config.Mode = mode
		setup := a.withDefaults(match.ConveyorSetup(config, "").Pruned())
		if best := scoreboard.Best(a.profile, setup); best != "" {
			all = append(all, menus.Record{Figure: widget.Captioned(caption, best), Detail: setup.Table().Detail})
		}
	}
	add("Best arcade", conveyor.Arcade)
	add("Daily belt", conveyor.Daily)
	return all
}

func (a *app) dayRecord() menus.Record {
	progress := a.profile.Progress.Get()
	today := profile.DateOf(a.now())
	record := menus.Record{Figure: widget.Captioned("Today's order", "Not done yet"), Detail: puzzles.DayName(today)}
	if progress.Days[today].Solved() {
		record.Value = "Solved"
		record.Done = true
	}
	if streak := progress.Streak(today); streak > 1 {
		record.Detail = fmt.Sprintf("%d days in a row", streak)
	}
	return record
}
