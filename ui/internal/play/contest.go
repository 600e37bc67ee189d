package play

import (
	"github.com/conveyor/conveyor/internal/challenge"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/scenery"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/sound"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// A contest is the screen of a game to beat, which is a friend's or the player's own best. It invites the player
// to race that game, stays under the race, and shows the comparison once the player has a game to set beside it.
type contest struct {
	stage    *screen.Stage
	launcher *Launcher
	menu     widget.Menu

	theirs *contestant
	// sender is the friend's name. It is empty for the player's own best.
	sender  string
	welcome Welcome

	// yours is nil until the player has a game, and comparison means nothing until then.
	yours      *contestant
	comparison challenge.Comparison
	// justPlayed means that yours is from this visit, and was not found among the replays.
	justPlayed bool
	// waiting means that the player's game is being checked.
	waiting bool

	// age is the ticks since the figures last changed, up to settledAt.
	age int
	judgingLayout
}

// A Welcome is what a challenge offers a player who is new to its game. The zero Welcome offers nothing.
type Welcome struct {
	// About says what the game is.
	About string
	// Teach, if set, starts the lesson, and calls then when that is over or skipped.
	Teach func(then func())
}

func (s *contest) againstFriend() bool { return s.sender != "" }

func (s *contest) Needs() screen.Needs { return screen.Needs{ConsoleTheme: s.theirs.traits.Console} }

func (*contest) Enter() {}

func (s *contest) LayOut() {
	s.menu.LayOut(s.stage.Menus, func() []widget.Panel { return s.arrange(s.stage, s.sheet, s.buttons()) })
}

func (s *contest) Update() {
	if s.waiting {
		return
	}
	s.age = min(s.age+1, settledAt)
	if s.stage.Canvas.Calm {
		s.age = settledAt
	}
	if s.age == stampedAt {
		s.stage.Play(sound.Land)
	}
	s.menu.Update()
	if !s.stage.Moved() && s.stage.In.Nav.Has(input.Back) {
		s.stage.Pop()
	}
}

func (s *contest) Draw() {
	c := s.stage.Canvas
	if s.waiting {
		scenery.Backdrop(c, scenery.Night)
		c.Write(c.Area, "Comparing…", c.Note(18).To(paint.Centre))
		return
	}
	s.drawScene()
	s.menu.Draw()
	if s.won() && s.launcher.Profile.Settings.Get().Look.Particles {
		s.drawConfetti()
	}
}

// Occupied is part of screen.Occupant.
func (s *contest) Occupied() (areas []paint.Rect, spare paint.Rect) { return s.menu.Controls(), spare }

func (s *contest) won() bool { return s.yours != nil && s.comparison.Verdict == challenge.Won }

// race starts the rival's game for the player.
func (s *contest) race() {
	s.welcome = Welcome{}
	s.launcher.Start(Request{
		Setup: s.theirs.Setup(), KeepSeed: true, Purpose: Purpose{keeps: keepsReplay, contest: s},
	})
}

// conclude takes the game in which the player has just raced.
func (s *contest) conclude(record *replay.Replay) {
	s.waiting = true
	s.stage.InBackground(func() func() {
		yours, err := checkContestant(you, record, host.Rester())
		return func() {
			s.waiting = false
			s.stage.Report(err)
			if err == nil {
				s.justPlayed = true
				s.compareWith(yours)
			}
		}
	})
}

func (s *contest) compareWith(yours *contestant) {
	s.yours = yours
	s.comparison = s.theirs.CompareWith(yours.Rival)
	s.welcome = Welcome{}
	s.age = 0
	s.menu.Focus(s.buttons()[0].ID)
}

// buttons lists the ways on, the likeliest first.
func (s *contest) buttons() []widget.Button {
	race := widget.Button{ID: "race", Label: "Play", Do: s.race}
	watch := widget.Button{ID: "watch", Label: "Watch", Do: func() { s.launcher.watch(s.theirs.record, s.sender) }}
	menu := widget.Button{ID: "menu", Label: "Menu", Do: s.stage.ToMenu}
	if s.welcome.Teach != nil {
		learn := widget.Button{ID: "learn", Label: "Learn how, then play", Do: func() { s.welcome.Teach(s.race) }}
		return []widget.Button{learn, race, watch, menu}
	}
	if s.yours == nil {
		return []widget.Button{race, watch, menu}
	}
	race.Label = "Play again"
	share := widget.Button{ID: "share", Label: "Share", Do: func() { s.launcher.share(s.yours.record, "") }}
	if s.againstFriend() && s.justPlayed {
		share.Label = "Send it back"
		return []widget.Button{share, race, watch, menu}
	}
	return []widget.Button{race, share, watch, menu}
}
