package play

import (
	"slices"
	"strings"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/ui/internal/screen"
	"github.com/conveyor/conveyor/ui/internal/seating"
)

// In ticks. Saving this often keeps a continued game under two seconds behind, with time for the disk.
const (
	saveEvery      = 90
	countdownTicks = 75
	// shortCountdownTicks is the last beat alone, for a quick restart.
	shortCountdownTicks = countdownTicks / 3
	// restartTicks is how long Restart must be held, in a game that has no quick restart.
	restartTicks = 40
)

// A Game is the screen on which a game of any kind is played.
type Game struct {
	stage    *screen.Stage
	profile  *profile.Profile
	launcher *Launcher

	request  Request
	recorder *replay.Recorder
	board    Board
	seats    match.Seats
	// pair is nil unless the game is for two.
	pair *pair
	// inputs is reused from tick to tick.
	inputs []match.Input
	// puzzles is nil unless the game has some, and they count.
	puzzles PuzzleRun

	// countdown is the ticks left before play begins.
	countdown int
	// restartHeld is the ticks for which Restart has been down.
	restartHeld int
	// unsaved is the ticks played since the last save.
	unsaved int
	// running means that the game was played on the last tick.
	running bool
	looks   lookAllowance
	ending
}

func (l *Launcher) push(request Request, recorder *replay.Recorder) *Game {
	g := &Game{stage: l.Stage, profile: l.Profile, launcher: l, request: request, recorder: recorder}
	// The first tick saves at once.
	g.unsaved = saveEvery

	purpose := request.Purpose
	use := Use{Coached: purpose.lesson != nil, Raced: purpose.contest != nil}
	switch {
	case purpose.byBot():
		use.Remark = "bot"
	case use.Raced:
		use.Remark = "race"
	case !recorder.Ranked():
		use.Remark = "unranked"
	}
	g.board = l.NewBoard(recorder.Setup(), use)
	g.takeSeats()
	if purpose.keeps != keepsAll {
		recorder.Unrank()
	} else if recorder.Game.Traits().Puzzles {
		g.puzzles = l.FollowPuzzles(recorder.Game, recorder.Snapshot().TakenOver > 0)
	}
	g.LayOut()
	l.Stage.Push(g)
	return g
}

// takeSeats gives each seat its controller.
func (g *Game) takeSeats() {
	switch game := g.recorder.Game; {
	case game.Traits().ForTwo:
		g.pair = g.newPair()
		g.seats = g.pair.controllers()
	case g.request.Purpose.byBot():
		g.seats = match.Seats{g.request.Purpose.newController(game)}
	default:
		g.seats = match.Seats{g.board}
	}
}

// Recorder returns the game and its recording.
func (g *Game) Recorder() *replay.Recorder { return g.recorder }

// Board returns the game's view.
func (g *Game) Board() Board { return g.board }

func (g *Game) countDownIfRace() {
	traits := g.recorder.Game.Traits()
	if (traits.Race || traits.ForTwo) && !g.request.Purpose.byBot() {
		g.countdown = countdownTicks
	}
}

// advise says what a player could not guess about the game that is starting.
func (g *Game) advise() {
	if g.request.Purpose.escapable {
		g.stage.Tell(g.wayBack())
	}
	isRace := g.request.Purpose.contest != nil
	if g.request.Purpose.keeps != keepsAll && !isRace {
		return
	}
	const worthMentioning = 20 * match.Second
	played := g.profile.Totals.Get().Of(g.recorder.Setup().Kind())
	advice := g.board.Tips(played[profile.GamesKey] == 0)
	waiting := g.profile.Unfinished()
	if waiting != nil && waiting.Ticks() > worthMentioning && !isRace {
		advice = append(advice, "Your unfinished game now waits under Replays.")
	}
	if len(advice) > 0 {
		g.stage.Tell(strings.Join(advice, " "))
	}
}

// Needs is part of screen.Needy.
func (g *Game) Needs() screen.Needs {
	needs := screen.Needs{
		ConsoleTheme:    g.recorder.Game.Traits().Console,
		ControlIsButton: g.stage.In.Bindings.UseControl(g.board.Scope()),
		Undisturbed:     true,
		NoticeArea:      g.board.NoticeArea(),
	}
	if g.running {
		needs.Music = g.board.Music()
	}
	return needs
}

// Enter is part of screen.Screen.
func (g *Game) Enter() { g.running = false }

// LayOut is part of screen.Screen.
func (g *Game) LayOut() {
	player := g.stage.In
	if g.request.Purpose.byBot() {
		player = nil
	}
	if g.pair != nil {
		g.pair.seat()
	}
	_, area := g.areas()
	g.board.Show(g.recorder.Game, area, player)
	g.board.SetRanked(g.recorder.Ranked())
}

// Update is part of screen.Screen.
func (g *Game) Update() {
	g.running = false
	if g.recorder.Over() {
		g.updateEnding()
		return
	}
	if g.pair != nil {
		g.pair.keepControls(g.stage.In.Frame)
	}
	g.takePositionShortcuts()
	g.heedInterruptions()
	switch {
	case g.stage.Moved():
		// The game has just been paused or closed.
	case g.countdown > 0:
		g.countDown()
	default:
		g.running = true
		g.looks.play()
		g.inputs = g.seats.Next(g.inputs[:0])
		g.step(g.inputs)
	}
}

func (g *Game) countDown() {
	if g.recorder.Ranked() && !g.hidden() {
		g.looks.look()
	}
	g.countdown--
}

// hidden reports whether the game must stay out of sight for this tick of a countdown.
func (g *Game) hidden() bool {
	return g.countdown > 0 && g.recorder.Ranked() && !g.looks.covers(g.countdown)
}

func (g *Game) step(inputs []match.Input) {
	wasRanked := g.recorder.Ranked()
	g.recorder.Step(inputs)
	g.unsaved++
	g.board.Observe()
	if wasRanked && !g.recorder.Ranked() && g.puzzles == nil {
		g.stage.Tell("With that help, this game is unranked.")
	}
	mustSave := g.puzzles != nil && g.puzzles.Note()
	switch {
	case g.recorder.Over():
		g.finish()
	case mustSave, g.unsaved >= saveEvery:
		// Continuing from before a solved puzzle would count it a second time.
		g.autosave()
	}
}

// Keep saves the game for when the player goes away, with no part left in the air.
func (g *Game) Keep() {
	g.emptyHand()
	g.autosave()
}

// emptyHand lets go of everything. A part that was lifted from a block goes back into it, which takes a tick.
func (g *Game) emptyHand() {
	putBacks := g.release()
	isMove := func(in match.Input) bool { return in != match.Input{} }
	if !slices.ContainsFunc(putBacks, isMove) || g.recorder.Over() {
		return
	}
	if g.pair != nil && g.pair.rival != nil {
		// A bot plans by the tick, so it must not miss one.
		putBacks[seating.BotSeat] = g.pair.rival.Next()
	}
	g.step(putBacks)
}

// release empties each person's hand, and returns for each seat the input that puts back what it had lifted.
func (g *Game) release() []match.Input {
	if g.pair != nil {
		return g.pair.release()
	}
	return []match.Input{g.board.Release()}
}

// autosave saves the game so that it can be continued.
func (g *Game) autosave() {
	if g.request.Purpose.keeps == keepsAll && !g.recorder.Over() && g.unsaved > 0 {
		g.profile.SaveUnfinished(g.recorder.Snapshot())
	}
	if g.puzzles != nil {
		g.puzzles.Keep()
	}
	g.unsaved = 0
}
