package ui

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/lesson"
	"github.com/conveyor/conveyor/ui/internal/paint"
)

// This file sets the monkey down in the places that chance alone would seldom reach.

// An entrance starts from the main menu.
type entrance func(*monkey)

func by(ids ...string) entrance { return func(m *monkey) { m.try(ids...) } }

func monkeyEntrances() []entrance {
	all := []entrance{
		by("scores", "statistics"), by("replays"), by("controls"), by("settings", "handling"),
		by("settings", "back-up", "restore"), by("continue"), by("today"),
		by("tetris", "custom"), by("tetris", "painter"), by("tetris", "start"),
		by("conveyor", "options"), by("conveyor", "lessons"),
		by("editor"), by("editor", "generate"), by("editor", "packs", "import"), by("editor", "packs", "share"),
		by("editor", "packs", "new-pack"),
		func(m *monkey) { m.openOwnPack(); m.try("rename") },
		func(m *monkey) { m.openOwnPack(); m.try("remove") },
		func(m *monkey) { m.taught(); m.try("conveyor", "mode/contract") },
		func(m *monkey) { m.taught(); m.try("conveyor", "mode/orders", "packs") },
		func(m *monkey) { m.taught(); m.try("conveyor", "mode/puzzles", "packs") },
		func(m *monkey) { m.keys("Escape") },
		func(m *monkey) { m.watchFaults() },
		func(m *monkey) { m.dropText("codes.txt") },
		func(m *monkey) { m.dropText("either.txt") },
		func(m *monkey) { m.dropText("format-1.backup"); m.try("merge") },
		func(m *monkey) { m.dropText("conveyor-arcade.challenge"); m.try("race") },
		func(m *monkey) { m.dropText(pick(m.chance, m.texts...).Name) },
		(*monkey).enterLesson, (*monkey).enterEndOfLesson, (*monkey).enterSolvedDay, (*monkey).enterHopelessOrder,
		(*monkey).enterDetails, (*monkey).enterChangedSave, (*monkey).enterUnfinished, (*monkey).enterDrill,
		(*monkey).enterTetris, (*monkey).enterTetris, (*monkey).enterConveyor, (*monkey).enterConveyor,
		func(m *monkey) { m.enterTetris(); m.endGame(); m.try("share") },
		func(m *monkey) { m.enterConveyor(); m.endGame() },
	}
	var mixed []entrance
	forTwo := entrancesForTwo()
	for i, next := range all {
		mixed = append(mixed, next)
		if i%2 == 0 {
			mixed = append(mixed, forTwo[i/2%len(forTwo)])
		}
	}
	return mixed
}

func entrancesForTwo() (all []entrance) {
	for _, game := range gamesForTwo() {
		all = append(all,
			by("two-players", "game/"+game.ID),
			func(m *monkey) { m.sitDown(game.Setup) },
			func(m *monkey) { m.sitDown(game.Setup); m.playToEnd() },
			func(m *monkey) { m.sitDown(game.Setup); m.endGame(); m.try("watch") },
			func(m *monkey) { m.sitDown(game.Setup); m.unplug(firstPad) },
			func(m *monkey) { m.sitDown(game.Setup); m.wait(100); m.startAgain(); m.try("continue") },
		)
	}
	return append(all,
		func(m *monkey) { m.startForTwo(match.VersusSetup(match.Opponent(1 + m.chance.Below(3)))) },
		func(m *monkey) { m.startForTwo(match.DuelSetup(match.Opponent(1 + m.chance.Below(3)))) },
	)
}

// sitDown starts a game for two people, with any pair of devices.
func (m *monkey) sitDown(setup match.Setup) {
	pair := pick(m.chance,
		devices(firstPad, secondPad), devices(input.LeftKeysID, input.RightKeysID),
		devices(input.LeftKeysID, firstPad), devices(input.PointersID, firstPad))
	for seat := range match.MostSeats {
		m.sofa.Leave(seat)
	}
	m.startForTwo(setup.Seeded(m.newSeed()), pair...)
}

// playToEnd drops pieces with every device until the game is over. It ends one that takes too long.
func (m *monkey) playToEnd() {
	const mostDrops = 150
	for drops := 0; drops < mostDrops && m.inGame(); drops++ {
		m.reading.Tapped[control("Enter")] = true
		for i := range m.reading.Pads {
			m.reading.Pads[i].Held[input.PadUp] = true
		}
		m.wait(1)
		m.releaseAll()
		m.wait(6)
	}
	m.endGame()
}

func (m *monkey) endGame() {
	m.wait(countdownTicks)
	m.try("pause", "end")
	m.wait(pick(m.chance, 1, quietTicks, stampTicks+quietTicks))
}

// startAgain is a crash and a new start.
func (m *monkey) startAgain() { m.rig = m.restart(Options{}) }

func (m *monkey) dropText(name string) {
	i := slices.IndexFunc(m.texts, func(file host.File) bool { return file.Name == name })
	m.dropOnly(name, string(m.texts[i].Data)).settle().settle().note(m.seen)
}

// unseen picks a mode that has not been played yet, if there is one.
func unseen[Mode ~string](m *monkey, kind match.Kind, modes []Mode) Mode {
	for _, mode := range modes {
		if m.seen[kindOfGame(kind, string(mode))] == 0 {
			return mode
		}
	}
	return pick(m.chance, modes...)
}

func (m *monkey) enterTetris() {
	config := tetris.Config{Rules: pick(m.chance, tetris.Modern.Values()...)}
	config.Mode = unseen(m, kindOfTetris(), tetrisModesForOne())
	if match.TetrisSetup(config).Check() != nil {
		config.Rules = tetris.Modern
	}
	m.start(Options{Tetris: &config}).note(m.seen)
}

func (m *monkey) enterDrill() { m.start(shortRace(tetris.Drill)).keys("Left Right Up Up Up Space") }

func (m *monkey) enterConveyor() {
	mode := unseen(m, kindOfConveyor(), conveyorModesForOne())
	seed := m.newSeed()
	if mode == conveyor.Daily || mode == conveyor.DailyOrder {
		seed = today
	}
	if mode == conveyor.Orders {
		m.start(fromCommandLine(ownPack(), mode))
	} else {
		m.start(newest(mode, seed))
	}
	m.note(m.seen)
}

func (m *monkey) enterLesson() {
	blocks := len(lessonBlocks())
	m.beginLesson(m.chance.Below(blocks+1), m.chance.Below(blocks))
}

func (m *monkey) enterEndOfLesson() {
	m.teach(lesson.For(conveyor.Arcade), nil)
	lesson.For(conveyor.Arcade).Conclude(&m.stage, m.wait(1).conveyor(), nil)
}

func (m *monkey) enterSolvedDay() {
	const day = "2026-12-20"
	m.taught().profile.SolveDay(day, 0, m.now())
	m.try("conveyor", "mode/daily-order", "day/"+day)
}

func (m *monkey) enterHopelessOrder() {
	m.taught().holdPack("mine", ownPack())
	m.try("conveyor", "mode/orders", "packs")
	m.tryWords("Night shift", "2. Nightmare")
}

func (m *monkey) openOwnPack() {
	m.holdPack("mine", ownPack())
	m.try("editor", "packs")
	m.tryWords("Night shift")
}

// enterDetails needs a window that is too small for the editor's column of details.
func (m *monkey) enterDetails() {
	m.try("editor")
	m.resize(568, 320, 1)
	m.wait(1)
	m.try("details")
}

func (m *monkey) enterChangedSave() {
	const changed = "conveyor-replay 1\ngame: tetris\nid: changed\nseed: 1\n" +
		"result: ticks=60 score=999\ninput:\n60\n"
	saved, err := replay.Parse(changed)
	if err != nil {
		m.t.Fatal(err)
	}
	m.launcher.Continue(saved)
}

// enterUnfinished opens from Replays a game that a newer one has replaced.
func (m *monkey) enterUnfinished() {
	for range 2 {
		m.start(well(tetris.Config{Mode: tetris.Sprint}, "")).wait(countdownTicks).keys("Space")
		m.try("pause", "quit")
	}
	m.try("replays")
	isSprint := func(label paint.Label) bool { return strings.Contains(label.Text, "Sprint") }
	if i := slices.IndexFunc(m.settle().canvas.Labels, isSprint); i >= 0 {
		m.clickAt(m.canvas.Labels[i].Area.Middle()).settle()
	}
}

// beginLesson starts the lesson, fills some of its blocks, and lets some of those pass the gate.
// Chance alone would not get so far, and once the lesson has been skipped it is offered no more.
func (r *rig) beginLesson(blocks, passed int) {
	r.teach(lesson.For(conveyor.Arcade), nil)
	game := r.wait(1).conveyor()
	for number := 1; number <= blocks; number++ {
		arrived := func() bool {
			return slices.ContainsFunc(game.Belt(), func(job conveyor.Job) bool { return job.Number == number })
		}
		r.until("the next block is on the belt", arrived).place(number, lessonBlocks()[number-1].BestWay())
		r.wait(1)
	}
	r.until("the blocks have passed", func() bool { return game.Belt()[0].Number > min(passed, blocks) })
}

func lessonBlocks() []conveyor.Block {
	config, _, _ := match.ConveyorConfig(lesson.For(conveyor.Arcade).Setup())
	return config.First
}
