package ui

import (
	"errors"
	"testing"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/play"
)

func (r *rig) wellOf(seat int) *match.Tetris { return r.recorder().Game.(match.WellGame).Well(seat) }

func (r *rig) piecesOfBoth() [match.MostSeats]int {
	return [...]int{r.wellOf(0).Engine.Stats().Pieces, r.wellOf(1).Engine.Stats().Pieces}
}

func versusOfPeople() match.Setup { return match.VersusSetup(match.Person).Seeded("1") }

// loseMatchBy hard-drops with a key until the match is over, and waits until its results take a press.
func (r *rig) loseMatchBy(key string) *rig {
	r.t.Helper()
	recorder := r.recorder()
	for !recorder.Over() {
		r.reading.Tapped[control(key)] = r.ticks%4 == 0
		r.ticks++
		r.update()
	}
	return r.runOut().wait(quietTicks)
}

func TestNoKeyOrButtonReachesTheOtherSeat(t *testing.T) {
	pairs := [][]input.DeviceID{
		{input.LeftKeysID, input.RightKeysID}, {firstPad, secondPad}, {input.RightKeysID, firstPad},
	}
	for _, pair := range pairs {
		r := newRig(t, Options{}).plug(firstPad).startForTwo(versusOfPeople(), pair...)
		for c := range input.Control(len(r.reading.Held)) {
			if c.OnPad() {
				r.reading.Pads[0].Held[c] = true
			} else {
				r.reading.Held[c] = true
			}
			r.tracker.Next(1)
			if r.sofa.Player(0).Held[c] && r.sofa.Player(1).Held[c] {
				t.Errorf("with %v, both seats got %v", pair, c)
			}
			r.reading.Held[c] = false
			r.reading.Pads[0].Held[c] = false
		}
	}
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), firstPad, secondPad)
	r.padOf(secondPad, input.PadUp).keys("Space Enter")
	want(t, "the pieces after the second gamepad's drop", r.piecesOfBoth(), [...]int{0, 1})
}

func TestUnpluggingASeatsGamepadPausesUntilItIsTakenAgain(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), firstPad, secondPad)
	r.unplug(secondPad).sees("Gamepad unplugged")
	ticks := r.recorder().Result().Ticks
	r.press("start").keys("Escape").sees("Paused").press("resume").sees("Gamepad unplugged")
	want(t, "the game's ticks meanwhile", r.recorder().Result().Ticks, ticks)

	const newID = secondPad + 1
	r.plug(newID).padOf(newID, input.PadA, input.PadA).wait(countdownTicks).padOf(newID, input.PadUp)
	want(t, "the pieces after it came back", r.piecesOfBoth(), [...]int{0, 1})
	r.unplug(firstPad).keys("Enter Enter").wait(countdownTicks).keys("Space")
	want(t, "the pieces with the keyboard standing in", r.piecesOfBoth(), [...]int{1, 1})
}

func TestRematchesAreTallied(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), input.LeftKeysID, input.RightKeysID)
	r.loseMatchBy("Space").sees("Match to Player 2", "Rounds 0 3", "Matches 0 1")
	r.keys("Enter").loseMatchBy("Enter").sees("Match to Player 1", "Matches 1 1")
	r.keys("Space").loseMatchBy("Enter").sees("Matches 2 1")
	r.press("players", "swap", "start").press("pause", "end").sees("Match ended", "Matches 1 2")
	r.wait(quietTicks).press("watch").settle().wait(60).sees("Player 1", "Player 2").lacks("Share")
}

func TestAKeyStillBeingHitStartsNoRematch(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), input.LeftKeysID, input.RightKeysID)
	r.press("pause", "end")
	for range 6 {
		r.keys("Enter Space Escape").wait(quietTicks / 2)
	}
	r.sees("Rematch").wait(quietTicks).keys("Enter").playing()
}

func TestAnImpatientPlayerStillGetsARematch(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), input.LeftKeysID, input.RightKeysID)
	r.press("pause", "end")
	for range 13 {
		r.keys("Enter").wait(quietTicks / 2)
	}
	want(t, "the game's being over", r.recorder().Over(), false)
}

// A brokenBot forfeits at once.
type brokenBot struct{ closed bool }

func (*brokenBot) Next() match.Input { return match.Forfeit() }
func (*brokenBot) Err() error        { return errors.New("the bot forfeits: it exited with status 3") }
func (b *brokenBot) Close()          { b.closed = true }

func (r *rig) againstBrokenBot() *brokenBot {
	rival := &brokenBot{}
	newRival := func(match.Game) match.Controller { return rival }
	r.launcher.Start(play.Request{Setup: match.VersusSetup(match.Program), NewRival: newRival})
	r.wait(1)
	return rival
}

func TestAForfeitIsExplainedAndItsBotIsClosed(t *testing.T) {
	r := newRig(t, Options{})
	rival := r.againstBrokenBot()
	r.runOut().sees("You win", "The bot forfeits: it exited with status 3.")
	want(t, "closed at the end", rival.closed, true)
	r.wait(quietTicks).press("players").sees("Bot, level 6")

	rival = r.home().againstBrokenBot()
	r.press("pause", "quit")
	want(t, "closed on quitting", rival.closed, true)
}

func TestAMatchContinuesAfterAKill(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), firstPad, secondPad)
	r = r.padOf(firstPad, input.PadUp).wait(100).restart(Options{})
	r.press("continue").sees("Take your seats").lacks("Add a bot").keys("Space Enter Enter")
	want(t, "the pieces", r.wait(countdownTicks).keys("Enter").piecesOfBoth(), [...]int{1, 1})

	r = r.home().startForTwo(match.VersusSetup(4).Seeded("1")).wait(100).restart(Options{})
	before := r.press("continue").piecesOfBoth()
	r.press("resume").wait(countdownTicks + 120).sees("Bot, level 4")
	wantAbove(t, "the bot's pieces", r.piecesOfBoth()[1], before[1])
}

func TestContinueGivesEachHalfItsOwnSideWhoeverJoinsFirst(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), input.LeftKeysID, input.RightKeysID)
	r = r.wait(100).restart(Options{}).press("continue").keys("Enter Space")
	r.wantSeats("with the right half first", leftKeys, rightKeys)
}

func TestAStandInNeverMovesTheOneWhoStayed(t *testing.T) {
	r := newRig(t, Options{}).startForTwo(versusOfPeople(), firstPad, input.LeftKeysID)
	r.unplug(firstPad).keys("Enter").wantSeats("with a stand-in", rightKeys, leftKeys)
}

func TestEachGameForTwoIsContinuedWatchedAndPlayedAgain(t *testing.T) {
	again := map[string]string{"versus": "Rematch", "team": "Play again", "duel": "Rematch"}
	for _, game := range gamesForTwo() {
		t.Run(game.ID, func(t *testing.T) {
			r := newRig(t, Options{}).toJoining(game.ID).keys("Space Enter Enter").wait(countdownTicks + 200)
			seed := r.recorder().Setup().Get(match.SeedKey)
			r = r.restart(Options{}).press("continue").keys("Space Enter Enter")
			want(t, "the continued seed", r.recorder().Setup().Get(match.SeedKey), seed)
			wantAbove(t, "the continued ticks", r.recorder().Result().Ticks, 0)

			r.press("pause", "end").settle().wait(quietTicks).sees("Player 1", "Player 2")
			r.press("watch").settle().wait(60).sees("Export").keys("Escape")
			r.click(again[game.ID])
			want(t, "the next game", r.recorder().Setup().Kind(), game.Setup.Kind())
			want(t, "its being over", r.recorder().Over(), false)
		})
	}
}

func TestTwoPeopleFromTheCommandLineJoinFirst(t *testing.T) {
	r := newRig(t, Options{Tetris: &tetris.Config{Mode: tetris.Versus, Seed: "given"}})
	r.sees("Press to join").keys("Space Enter Enter")
	want(t, "the seed", r.recorder().Setup().Get(match.SeedKey), "given")
}

func TestTourForTwo(t *testing.T) { atEverySize(t, tourForTwo) }

func tourForTwo(r *rig) {
	r.press("two-players").inspect("two-players")
	r.press("game/duel")
	if !r.byTouch {
		r.press("add-bot")
	}
	r.inspect("join-bot")
	r.press("friend").inspect("join-empty")
	r.plug(firstPad).press("join/1").padOf(firstPad, input.PadA).touchNothing().inspect("join-duel")
	r.press("start").wait(countdownTicks).unplug(firstPad).inspect("join-unplugged")
	r.keys("Enter Enter").loseMatchBy("Space").wait(stampTicks).touchNothing().inspect("results-duel")

	r.toJoining("team").press("leave/1").keys("Space").touchNothing().inspect("join-team")
	r.press("controls/1").inspect("controls-half")
	r.press("back", "start").wait(countdownTicks + 60).end().inspect("results-team")
	r.press("details").inspect("results-team-details")

	r.toJoining("versus").inspect("join-versus")
	r.press("start", "pause").inspect("pause-two")
	r.press("resume").loseMatchBy("Space").wait(stampTicks).touchNothing().inspect("results-versus")
	r.press("watch").settle().wait(30).inspect("viewer-two")
	r.home().startForTwo(match.VersusSetup(3))
	r.loseMatchBy("Space").wait(stampTicks).touchNothing().sees("The bot wins").inspect("results-bot")
	r.home().againstBrokenBot()
	r.runOut().wait(stampTicks).inspect("results-forfeit")
}
