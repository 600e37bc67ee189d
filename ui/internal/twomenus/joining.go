package twomenus

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// joining is the screen on which people take the seats of a game, or give one to a bot.
type joining struct {
	*screen.Page
	menus *Menus
	stage *screen.Stage
	sofa  *seating.Sofa

	game  Game
	setup match.Setup
	// options takes a moment to work out, so that is done once.
	options []match.Option
	// underWay means that the game has begun, so that only who plays it can change.
	underWay bool
	// sidesGiven means that someone has kept their seat in that game, and so must not be moved.
	sidesGiven bool
	// play is called once the screen has closed.
	play func(match.Setup)

	// steerer is the device that has moved the focus since the seats last changed, if steered says that one has.
	steerer input.DeviceID
	steered bool
}

const startID = "start"

// Join opens the screen for a new game, and calls play with the game as it was then chosen.
func (m *Menus) Join(setup match.Setup, play func(match.Setup)) { m.openJoining(setup, play) }

// Rejoin opens the screen for a game that is under way, and calls resume when its seats are taken.
func (m *Menus) Rejoin(setup match.Setup, resume func()) {
	j := m.openJoining(setup, func(match.Setup) { resume() })
	j.underWay = true
	j.sidesGiven = !j.isFree(0) || !j.isFree(1)
	j.options = nil
}

func (m *Menus) openJoining(setup match.Setup, play func(match.Setup)) *joining {
	j := &joining{menus: m, stage: m.Stage, sofa: m.Sofa, game: m.gameOf(setup), setup: setup, play: play}
	j.options = optionsOf(setup)
	j.Page = m.Stage.NewPage(j.game.Title, j.describe)
	j.Subtitle = j.subtitle
	j.Hints = j.hints
	j.sofa.DropUnplugged()
	for seat := range match.MostSeats {
		// People stay in their seats from one game to the next, but the mouse may now be at a well.
		if j.sofa.HasMouse(seat) && j.game.hasWell(seat) {
			j.sofa.Leave(seat)
		}
	}
	j.focusNextStep()
	m.Stage.Push(j)
	return j
}

// Update is part of screen.Screen.
func (j *joining) Update() {
	if j.sofa.DropUnplugged() {
		j.focusNextStep()
	}
	if !j.hasBot() {
		j.heedDevices()
	}
	j.LayOut()
	j.Page.Update()
}

func (j *joining) hasBot() bool { return seating.HasBot(j.setup) }

func (j *joining) ready() bool { return j.sofa.ReadyFor(j.setup) }

// focusNextStep goes to the seat that keys or a gamepad would take next, or to Start if there is none.
func (j *joining) focusNextStep() {
	j.steered = false
	if j.ready() {
		j.Menu.Focus(startID)
		return
	}
	// Against a belt, the well is for the keys. The mouse takes its seat with a click.
	if j.isFree(0) && (!j.isFree(1) || j.game.role(0) == "") {
		j.Menu.Focus(joinID(0))
	} else {
		j.Menu.Focus(joinID(1))
	}
}

func (j *joining) isFree(seat int) bool {
	_, taken := j.sofa.DeviceOf(seat)
	return !taken
}

func (j *joining) choose(setup match.Setup) {
	j.setup = setup
	j.menus.remember(j.game, setup)
}

func (j *joining) chooseOpponent(opponent match.Opponent) {
	j.choose(j.setup.Against(opponent))
	j.focusNextStep()
}

func (j *joining) start() {
	if !j.underWay {
		j.menus.remember(j.game, j.setup)
	}
	j.stage.Leave(j)
	j.play(j.setup)
}

func (j *joining) subtitle() string {
	switch {
	case j.underWay:
		return "Take your seats to go on"
	case j.stage.Canvas.Area.W < widget.TwoColumns:
		return j.game.Blurb
	}
	return j.game.Goal
}

func (j *joining) hints() []paint.Hint {
	if j.ready() {
		return j.stage.MenuHints("Select", "Back")
	}
	return j.stage.MenuHints("Join or select", "Back")
}
