package ui

import (
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// paused takes the whole window, so that the well or the belt cannot be studied.
type paused struct {
	*play
	menu widget.Menu
	name string
}

func (p *play) pause() {
	p.keep()
	if p.game.Over() {
		return // putting a part back took the game's last tick
	}
	name := gameName(p.setup())
	if p.lesson != nil {
		name = "The lesson"
	}
	p.push(&paused{play: p, name: name})
}

func (p *paused) update(bool) {
	p.menu.Update(&p.env, p.describe)
	if !p.moved && (p.in.Nav.Has(input.Back) || p.in.Presses(input.Pause)) {
		p.goBack()
	}
}

func (p *paused) goBack() {
	p.pop()
	// A game with no clock needs no warning.
	if undo, hints := p.game.Aids(); !undo && !hints {
		p.countdown = countdownTicks
	}
}

func (p *paused) describe() []widget.Panel {
	c := &p.canvas
	result, quitNote := p.game.Result(), "Quit keeps this game for Continue."
	if p.bot || p.trial {
		quitNote = ""
	}
	rows := widget.Column(
		widget.Text{Text: "Paused", Style: c.Heading(min(44, c.Area.H/12)).To(paint.Centre)},
		widget.Text{Text: p.name + ", score " + wording.Number(result.Score) + " after " + wording.Clock(result.Ticks), Style: c.Note(15).To(paint.Centre)},
		space(c.Area.H/60),
	)
	buttons := []widget.Item{
		widget.Button{Label: "Resume", Primary: true, Do: p.goBack},
		widget.Button{Label: "Restart", Do: p.restart},
		widget.Button{Label: "Settings", Do: func() { p.push(p.settingsPage()) }},
		widget.Button{Label: "Quit", Do: p.toMenu},
		widget.Button{Label: "End and score", Do: p.end, Disabled: p.trial},
	}
	if p.solvingPuzzles() {
		buttons[len(buttons)-1] = widget.Button{Label: "All puzzles", Do: func() {
			p.toMenu()
			p.push(p.puzzlesPage())
		}}
	}
	if p.lesson != nil {
		buttons[len(buttons)-1] = widget.Button{Label: "Skip the lesson", Do: p.skipLesson}
	}
	if c.Area.Short() {
		rows = append(rows, buttons[:1], buttons[1:3], buttons[3:])
	} else {
		rows = append(rows, widget.Column(buttons...)...)
	}
	rows = append(rows, widget.Row{widget.Text{Text: quitNote, Style: c.Note(13.5).To(paint.Centre)}})
	return []widget.Panel{{Area: c.Area.Inset(16).AtMost(360, c.Area.H), Rows: rows, Centred: true}}
}

func (p *paused) end() {
	p.game.Quit()
	p.showResult()
}

func (p *paused) draw() {
	window := p.canvas.Area
	if !window.Short() && window.H >= 640 {
		window = window.Pad(window.Margin(), 28)
		p.canvas.Hints(window.CutBottom(paint.HintHeight), p.menuHints("Select", "Resume"))
	}
	p.menu.Draw()
}
