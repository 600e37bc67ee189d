package ui

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/host"
	"github.com/conveyor/conveyor/ui/internal/play"
)

// annsGame returns Ann on the results of a game in which she shipped some blocks, and her challenge.
func annsGame(t *testing.T, blocks int) (*rig, string) {
	ann := veteran(t).named("Ann").start(newest(conveyor.Zen, "race")).shipBlocks(blocks, 99).end()
	return ann, ann.send()
}

func TestChallengeGoesThereAndBack(t *testing.T) {
	skipIfShort(t)
	ann, code := annsGame(t, 2)
	bob := veteran(t).follow(code).sees("Ann challenges you", "Checked")
	bob.press("race").shipBlocks(5, 99).end().sees("You won by 3 blocks on par.", "Send it back")
	bob.press("share", "name").write("Bob").keys("Enter Enter").wait(3)
	want(t, "the name that is kept", bob.settings().Player.Name, "Bob")
	reply, _ := bob.desk.Clipboard.Paste()
	ann.restart(Options{}).follow(reply).sees("You lost by 3 blocks on par.", "Bob has played the same game as you.")
}

func TestOwnChallengeIsNoTie(t *testing.T) {
	ann, code := annsGame(t, 1)
	ann.follow(code).sees("Ann challenges you").lacks("It is a tie.")
}

func TestEveryModeIsSharedAndRacedAsTheSameGame(t *testing.T) {
	skipIfShort(t)
	var setups []match.Setup
	for _, mode := range beltModesForOne() {
		setups = append(setups, match.ConveyorSetup(conveyor.Config{Mode: mode}, ""))
	}
	setups = append(setups, match.ConveyorSetup(conveyor.Config{Revision: 1}, ""))
	for _, mode := range tetris.Marathon.Values() {
		// A challenge is for one player.
		if setup := match.TetrisSetup(tetris.Config{Mode: mode}); setup.Seats() == 1 {
			setups = append(setups, setup)
		}
	}
	for _, rules := range tetris.Modern.Values() {
		setups = append(setups, match.TetrisSetup(tetris.Config{Rules: rules}))
	}
	for _, setup := range firstIfShort(setups) {
		t.Run(setup.Name(), func(t *testing.T) {
			ann := veteran(t).named("Ann")
			want(t, "starting", ann.launcher.StartAtOnce(play.Request{Setup: setup}), nil)
			sent := ann.wait(200).recorder()
			sent.Quit()
			code := ann.runOut().send()

			// A day later, the daily games must still be Ann's.
			bob := rigAt(t, Options{}, 24*60*60*match.Second).taught().follow(code)
			race := bob.press("race").recorder()
			want(t, "ranked", race.Ranked(), false)
			bob.until("Bob has played as long", func() bool { return race.Result().Ticks == sent.Result().Ticks })
			want(t, "the game's hash", race.Game.Hash(), sent.Game.Hash())
			bob.end().sees("It is a tie.")
		})
	}
}

func TestRaceUsesThePlayersOwnHandling(t *testing.T) {
	quick := &tetris.Handling{DAS: 3, ARR: 1, SoftDrop: 5}
	code := newRig(t, Options{Tetris: &tetris.Config{Handling: quick}}).wait(5).end().send()
	bob := veteran(t).follow(code).press("race")
	want(t, "the handling", *bob.tetrisConfig().Handling, *bob.settings().TetrisHandling())
}

func TestChallengeChangesNothingButAddsTheRacesReplay(t *testing.T) {
	skipIfShort(t)
	code := veteran(t).start(newest(conveyor.DailyOrder, "2026-12-25")).solveOrder().send()
	bob := veteran(t).start(newest(conveyor.Arcade, "own")).shipBlocks(1, 99).press("pause", "quit")
	before := bob.savedFiles()
	bob.follow(code).press("watch").wait(300).press("close")
	wantSameFiles(t, bob.savedFiles(), before)

	bob.press("race").solveOrder().sees("Send it back")
	after := bob.savedFiles()
	wantAbove(t, "saved files", len(after), len(before))
	maps.DeleteFunc(after, func(name, _ string) bool { return isAmongTheReplays(name) })
	wantSameFiles(t, after, before)
}

func TestChallengeOpensByPasteDropAndCommandLine(t *testing.T) {
	_, code := annsGame(t, 1)
	pasting := veteran(t)
	want(t, "copying", pasting.desk.Clipboard.Copy("Beat this: "+code+" :)"), nil)
	pasting.press("replays").settle().press("paste").wait(3).sees("Ann challenges you")
	pasting.home().keys("ControlLeft+V").wait(3).sees("Ann challenges you")

	dropping := veteran(t).start(newest(conveyor.Arcade, "own")).wait(5)
	dropping.receive(host.File{Name: "challenge.txt", Data: []byte(code + "\n")})
	dropping.wait(3).sees("Ann challenges you").keys("Escape").sees("Paused")

	newRig(t, Options{Replay: strings.NewReader(code)}).sees("Ann challenges you")
}

func TestChallengeIsCheckedInTheBackground(t *testing.T) {
	_, code := annsGame(t, 1)
	bob := veteran(t)
	var jobs []func()
	bob.spawn = func(work func()) { jobs = append(jobs, work) }
	bob.follow(code).sees("Checking the challenge…").lacks("Ann challenges you")
	for _, job := range slices.Clone(jobs) {
		job()
	}
	bob.wait(1).sees("Ann challenges you")
}

func TestSpoiltChallengeGetsItsSentence(t *testing.T) {
	_, code := annsGame(t, 1)
	for spoilt, sentence := range map[string]string{
		"":                                   "the challenge is cut short",
		code[:len(code)-9]:                   "the challenge is cut short",
		code[:30] + "00000" + code[35:]:      "the challenge has been altered",
		code[:4] + "2" + code[len("CVYC1"):]: "the challenge needs a newer version",
	} {
		bob := veteran(t).follow(spoilt)
		want(t, "open screens", len(bob.stage.Screens()), 1)
		if !strings.Contains(bob.text(), sentence) {
			t.Errorf("got %q, want it to say %q", bob.text(), sentence)
		}
	}
}

func TestSendersNameStaysText(t *testing.T) {
	const name = "%s <b>../x"
	code := veteran(t).named(name).start(newest(conveyor.Zen, "race")).end().send()
	veteran(t).follow(code).sees(name + " challenges you").press("race").sees(name)
}

func TestNewcomerTakesTheLessonAndGoesOnToTheRace(t *testing.T) {
	_, code := annsGame(t, 1)
	bob := newRig(t, Options{}).follow(code).sees("Conveyor is a puzzle game")
	bob.press("learn").click("Skip").wait(1).sees("Ann")
	want(t, "the seed", bob.conveyorConfig().Seed, "race")
	want(t, "the lesson is seen", bob.profile.Progress.Get().HasSeen(profile.BeltLesson), true)
}

func TestRivalsLaneFollowsItsGame(t *testing.T) {
	skipIfShort(t)
	_, code := annsGame(t, 2)
	bob := veteran(t).follow(code).press("race")
	for _, figure := range []string{"0", "1", "2, ended"} {
		bob.until("Ann has "+figure, func() bool { return bob.wordsOn("lane/rival") == "Ann "+figure })
	}
}

func TestRaceRestartsAndQuitsToItsChallenge(t *testing.T) {
	_, code := annsGame(t, 1)
	bob := veteran(t).follow(code).press("race").shipBlocks(1, 99).press("pause", "restart")
	want(t, "the seed", bob.conveyorConfig().Seed, "race")
	want(t, "the lane", bob.wordsOn("lane/you"), "You 0")
	bob.press("pause", "quit").sees("Ann challenges you")
	bob.press("race").end().sees("You lost by 1 block on par.")
	bob.press("race").shipBlocks(2, 99).end().sees("You won by 1 block on par.")
	want(t, "open screens", len(bob.stage.Screens()), 2)
}

func TestViewerSharesAGameUnderItsOwnPlayersName(t *testing.T) {
	ann, code := annsGame(t, 1)
	want(t, "the sender", codes.Recognize(ann.press("watch").wait(2).send()).Challenge.Name, "Ann")
	passedOn := veteran(t).named("Bob").follow(code).press("watch").wait(2).send()
	want(t, "the sender of a game that is passed on", codes.Recognize(passedOn).Challenge.Name, "Ann")
}

func TestOwnBestIsRacedFromTheResultsAndFromScores(t *testing.T) {
	ann, _ := annsGame(t, 2)
	ann.press("race-best").settle().wait(2).sees("Your best")
	ann.shipBlocks(3, 99).end().sees("You won by 1 block on par.")
	ann.home().press("scores", "race-best").settle().wait(2).sees("Your best")
	ann.end().sees("You lost by 2 blocks on par.")
	want(t, "entries in the table", len(ann.profile.Scores.Get().Tables[0].Entries), 1)
}
