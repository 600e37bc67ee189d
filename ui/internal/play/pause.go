package play

import (
	"fmt"
	"slices"

	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// pause takes the whole window, so that the well or the belt cannot be studied.
type pause struct {
	stage *screen.Stage
	game  *Game
	menu  widget.Menu
	name  string
	// warning is worked out once, as that means playing a copy of the game to its end.
	warning string
	// tools is nil for a game whose position cannot be copied.
	tools *PositionTools
	// scene is where the press dozes.
	scene paint.Rect
}

func newPause(game *Game) *pause {
	p := &pause{stage: game.stage, game: game, name: game.recorder.Setup().Name()}
	if game.request.Purpose.lesson != nil {
		p.name = "The lesson"
	}
	p.warning = p.waysOut()
	p.tools = game.positionTools()
	return p
}

func (p *pause) Needs() screen.Needs {
	return screen.Needs{
		ConsoleTheme:   p.game.recorder.Game.Traits().Console,
		LastingStorage: true,
		NoticeArea:     p.scene.Inset(8),
	}
}

func (*pause) Enter() {}

func (p *pause) LayOut() { p.menu.LayOut(p.stage.Menus, p.describe) }

func (p *pause) Update() {
	p.menu.Update()
	p.game.takePositionShortcuts()
	in := p.stage.In
	asksToResume := in.Nav.Has(input.Back) || in.Presses(input.Pause)
	if asksToResume && !p.stage.Moved() {
		p.resume()
	}
}

// Retreat never resumes the game, since a browser's Back must lead to the main menu in the end.
func (p *pause) Retreat() { p.stage.ToMenu() }

// quit leads from a race back to its challenge, which would otherwise have to be opened again,
// and from a painted board back to the painter.
func (p *pause) quit() {
	if purpose := p.game.request.Purpose; purpose.contest != nil || purpose.painted {
		p.stage.Leave(p.game)
	} else {
		p.stage.ToMenu()
	}
}

func (p *pause) resume() {
	if p.game.lacksAPlayer() {
		p.rejoin()
		return
	}
	p.stage.Pop()
	// A game with no clock needs no warning.
	if !p.game.recorder.Game.Traits().Untimed {
		p.game.countdown = countdownTicks
	}
}

// describe puts the console beside the scene or, in a narrow window, under it.
func (p *pause) describe() []widget.Panel {
	const consoleWidth, floorShare, lowestScene = 400, 0.84, 64
	c := p.stage.Canvas
	rest := c.Area.Inset(c.Area.Margin()).AtMost(1100, c.Area.H)
	beside := !c.Area.Upright() && c.Area.W > c.Area.H
	column := rest.AtMost(consoleWidth, rest.H)
	if beside {
		column = rest.CutLeft(min(consoleWidth, rest.W*0.6))
	}
	// The first try finds how much of the column the console leaves.
	spare := column
	widget.Hung(c, scenery.Console, &spare, p.rows)
	if beside {
		column.CutTop(spare.H * 0.45)
		p.scene = paint.Rect{X: rest.X, W: c.Area.W - rest.X, H: c.Area.H * floorShare}
	} else {
		column.CutTop(max(spare.H, lowestScene))
		p.scene = paint.Rect{W: c.Area.W, H: column.Y - 14}
	}
	return []widget.Panel{widget.Hung(c, scenery.Console, &column, p.rows)}
}

func (p *pause) rows(paint.Rect) []widget.Row {
	const leastHeightForAColumn, leastHeightForFourRows = 600, 380
	c := p.stage.Canvas
	rows := widget.Column(
		widget.Text{Text: "Paused", Style: c.Heading(min(44, c.Area.H/14)).To(paint.Centre)},
		widget.Text{Text: p.soFar(), Style: c.Note(min(15, c.Area.H/25)).To(paint.Centre)},
	)
	resume := widget.Button{ID: "resume", Label: "Resume", Primary: true, Do: p.resume}
	restart := widget.Button{ID: "restart", Label: "Restart", Do: p.game.restart}
	settings := widget.Button{ID: "settings", Label: "Settings", Do: p.game.launcher.Routes.Settings}
	quit := widget.Button{ID: "quit", Label: "Quit", Do: p.quit}
	first := widget.Row{resume}
	if p.game.byTwoPeople() {
		first = append(first, widget.Button{ID: "players", Label: "Players", Do: p.rejoin})
	}
	switch {
	case p.tools != nil && c.Area.H < leastHeightForFourRows:
		rows = append(rows, append(first, restart, settings), widget.Row{quit, p.lastButton()})
	case c.Area.H < leastHeightForAColumn:
		rows = append(rows, first, widget.Row{restart, settings}, widget.Row{quit, p.lastButton()})
	default:
		all := slices.Concat(widget.Row{widget.Space(4)}, first, widget.Row{restart, settings, quit, p.lastButton()})
		rows = append(rows, widget.Column(all...)...)
	}
	if p.tools != nil {
		rows = append(rows, widget.Row{
			widget.Button{ID: "copy-fumen", Label: "Copy fumen", Do: p.tools.Copy},
			widget.Button{ID: "paint", Label: "Paint from here", Do: p.tools.Paint},
		})
	}
	return append(rows, widget.Row{widget.Text{Text: p.warning, Style: c.Note(13).To(paint.Centre)}})
}

func (p *pause) soFar() string {
	if p.game.recorder.Game.Traits().Puzzles {
		return p.name
	}
	result := p.game.recorder.Result()
	if standing, opposed := p.game.rounds(); opposed {
		wins := standing.Wins
		return fmt.Sprintf("%s, %d – %d after %s", p.name, wins[0], wins[1], wording.Clock(result.Ticks))
	}
	return wording.GameSoFar(p.name, result.Score, result.Ticks)
}

// waysOut says what becomes of the game if the player quits it or ends it.
func (p *pause) waysOut() string {
	const kept = "Quit keeps this game for Continue."
	if p.game.request.Purpose.contest != nil {
		return "A race that you quit cannot be continued."
	}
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
	label := "End and score"
	if game.recorder.Game.Traits().Opposed {
		label = "End the match"
	}
	return widget.Button{ID: "end", Label: label, Disabled: purpose.keeps == keepsNothing, Do: func() {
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
	drawNap(c, p.scene)
	window := c.Area
	if window.W > window.H && window.H >= 640 && p.stage.In.Device != input.Touch {
		window = window.Pad(window.Margin(), 28)
		c.Hints(window.CutBottom(paint.HintHeight), p.stage.MenuHints("Select", "Resume"))
	}
	p.menu.Draw()
}
