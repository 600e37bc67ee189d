package play

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// pause takes the whole window, so that the well or the belt cannot be studied.
type pause struct {
	stage *screen.Stage
	game  *Game
	menu  widget.Menu
	name  string
}

func newPause(game *Game) *pause {
	p := &pause{stage: game.stage, game: game, name: game.recorder.Setup().Name()}
	if game.request.Purpose.lesson != nil {
		p.name = "The lesson"
	}
	return p
}

func (p *pause) Needs() screen.Needs {
	return screen.Needs{ConsoleTheme: p.game.recorder.Game.Traits().Console, LastingStorage: true}
}

func (*pause) Enter() {}

func (p *pause) LayOut() { p.menu.LayOut(p.stage.Menus, p.describe) }

func (p *pause) Update() {
	p.menu.Update()
	in := p.stage.In
	asksToResume := in.Nav.Has(input.Back) || in.Presses(input.Pause)
	if asksToResume && !p.stage.Moved() {
		p.resume()
	}
}

// Retreat never resumes the game, since a browser's Back must lead to the main menu in the end.
func (p *pause) Retreat() { p.stage.ToMenu() }

func (p *pause) resume() {
	p.stage.Pop()
	// A game with no clock needs no warning.
	if !p.game.recorder.Game.Traits().Untimed {
		p.game.countdown = countdownTicks
	}
}

func (p *pause) describe() []widget.Panel {
	c := p.stage.Canvas
	rows := widget.Column(
		widget.Text{Text: "Paused", Style: c.Heading(min(44, c.Area.H/12)).To(paint.Centre)},
		widget.Text{Text: p.soFar(), Style: c.Note(15).To(paint.Centre)},
		widget.Space(c.Area.H/60),
	)
	resume := widget.Button{ID: "resume", Label: "Resume", Primary: true, Do: p.resume}
	restart := widget.Button{ID: "restart", Label: "Restart", Do: p.game.restart}
	settings := widget.Button{ID: "settings", Label: "Settings", Do: p.game.launcher.Routes.Settings}
	quit := widget.Button{ID: "quit", Label: "Quit", Do: p.stage.ToMenu}
	if c.Area.Short() {
		rows = append(rows, widget.Row{resume}, widget.Row{restart, settings}, widget.Row{quit, p.lastButton()})
	} else {
		rows = append(rows, widget.Column(resume, restart, settings, quit, p.lastButton())...)
	}
	rows = append(rows, widget.Row{widget.Text{Text: p.waysOut(), Style: c.Note(13.5).To(paint.Centre)}})
	return []widget.Panel{{Area: c.Area.Inset(16).AtMost(360, c.Area.H), Rows: rows, Centred: true}}
}

func (p *pause) soFar() string {
	if p.game.recorder.Game.Traits().Puzzles {
		return p.name
	}
	result := p.game.recorder.Result()
	return wording.GameSoFar(p.name, result.Score, result.Ticks)
}

// waysOut says what becomes of the game if the player quits it or ends it.
func (p *pause) waysOut() string {
	const kept = "Quit keeps this game for Continue."
	if p.game.request.Purpose.keeps != keepsAll {
		return ""
	}
	game := p.game.recorder.Game
	cost := game.Result().Score - game.ResultIfQuit().Score
	if cost > 0 {
		return fmt.Sprintf("Ending the game now costs %s. %s", wording.Count(int(cost), "point"), kept)
	}
	return kept
}

func (p *pause) lastButton() widget.Button {
	game := p.game
	purpose := game.request.Purpose
	switch {
	case purpose.lesson != nil:
		return widget.Button{ID: "skip", Label: "Skip the lesson", Do: game.skipLesson}
	case game.puzzles != nil:
		return game.listButton()
	}
	return widget.Button{ID: "end", Label: "End and score", Disabled: purpose.keeps == keepsNothing, Do: func() {
		game.recorder.Quit()
		game.moveOn()
	}}
}

// listButton leads from a game of puzzles to their list.
func (g *Game) listButton() widget.Button {
	setup, unsolved := g.puzzles.Left()
	if !unsolved {
		setup = g.recorder.Setup()
	}
	return widget.Button{ID: "puzzles", Label: g.puzzles.ListLabel(), Do: func() {
		g.stage.ToMenu()
		g.launcher.Routes.AllPuzzles(setup)
	}}
}

func (p *pause) Draw() {
	c := p.stage.Canvas
	window := c.Area
	if !window.Short() && window.H >= 640 {
		window = window.Pad(window.Margin(), 28)
		c.Hints(window.CutBottom(paint.HintHeight), p.stage.MenuHints("Select", "Resume"))
	}
	p.menu.Draw()
}
