package ui

import (
	"slices"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/codes"
	"github.com/conveyor/conveyor/internal/match"
)

// drop drops a file on the window and, if it is a pack that is offered, keeps it.
func (r *rig) drop(name, text string) *rig {
	r.t.Helper()
	r.dropOnly(name, text)
	if slices.Contains(r.ids(), "keep") {
		r.press("keep")
	}
	return r
}

func (r *rig) linkTo(pack conveyor.Pack, mode conveyor.Mode) string {
	r.t.Helper()
	link, err := codes.PackLink("https://example.com/", pack, mode)
	want(r.t, "making the link", err, nil)
	return link
}

func (r *rig) openPackLink(link string) *rig {
	_, fragment, _ := strings.Cut(link, "#")
	r.followLink(fragment)
	return r.wait(2)
}

func (r *rig) receiveOwnPack(mode conveyor.Mode) *rig {
	return r.openPackLink(r.linkTo(ownPack(), mode))
}

func TestALinkPlaysItsPackAsMeantAndKeepsNothing(t *testing.T) {
	skipIfShort(t)
	for mode, inPlay := range map[conveyor.Mode]string{
		conveyor.Puzzles: "Dusk", conveyor.Orders: "Supper", conveyor.Shift: "Time left",
	} {
		r := veteran(t)
		packs := len(r.profile.Packs())
		r.receiveOwnPack(mode).sees("Night shift", "3 orders, by Ann.").lacks("Learn").keys("Enter").sees(inPlay)
		want(t, "the mode", r.conveyorConfig().Mode, mode)
		r = r.keys("P").restart(Options{}).click("Continue").press("resume").wait(4 * match.Second).sees(inPlay)
		want(t, "packs", len(r.profile.Packs()), packs)
		want(t, "Mixed is still on the belt", r.profile.MixedIsChosen(), true)
	}
}

func TestALinkedPackIsKeptOnce(t *testing.T) {
	r := veteran(t)
	link := r.linkTo(ownPack(), conveyor.Orders)
	r.copied("try this: " + link).click("Replays").settle().click("Paste").wait(2).press("keep").settle()
	r.sees("Night shift is now one of your packs.", "1. Supper")
	want(t, "Mixed is still on the belt", r.profile.MixedIsChosen(), true)
	r.restart(Options{}).dropOnly("link.txt", link).sees("You have it", "Play the orders")
}

func TestAFileOffersEachModeThatSuitsIt(t *testing.T) {
	text, err := ownPack().Format()
	want(t, "writing the pack", err, nil)
	for label, inPlay := range map[string]string{"Orders": "Supper", "Puzzles": "Dusk", "Arcade": "Misses"} {
		veteran(t).dropOnly("a.blocks", string(text)).sees("3 blocks and 3 orders").click(label).sees(inPlay)
	}
	veteran(t).dropOnly("a.blocks", "codes: 8FFF").lacks("Orders").keys("Enter").sees("Puzzle 1 of 1")
}

func TestAVisitorLearnsAndGoesOnToThePack(t *testing.T) {
	r := newRig(t, Options{}).prompted().receiveOwnPack(conveyor.Orders).sees("Conveyor is a puzzle game").keys("Enter")
	r.solveOrder().solveOrder().press("done").sees("Order 1 of 3", "Supper")

	r.receiveOwnPack(conveyor.Puzzles).lacks("Conveyor is a puzzle game").press("learn").sees("Drag the blue bar")
	r.click("Skip").sees("Puzzle 1 of 3", "Dusk")
}

func TestALinkOfCodesPlaysAtOnceAndPointsAVisitorToTheLesson(t *testing.T) {
	const link = "#blocks=8D73,F9BF"
	r := newRig(t, Options{}).openPackLink(link).sees("Misses", "Turn parts", "How to play")
	r.press("pause", "quit").click("Conveyor", "How to play")
	veteran(t).openPackLink(link).sees("Misses").lacks("How to play")
}

func TestTheWelcomeOfALinkCoversNoControl(t *testing.T) {
	atEverySize(t, func(r *rig) {
		notice := r.openPackLink("#blocks=8D73").wait(match.Second).spot("notice").Area
		for _, id := range []string{"bin/bar", "button/Turn", "pause"} {
			want(r.t, "the notice covers "+id, notice.Has(r.spot(id).Area.Middle()), false)
		}
	})
}

func TestALinkedPackIsKeptOnceEvenIfItsTitleWasInUse(t *testing.T) {
	r := veteran(t).holdPack("mine", conveyor.Pack{Title: ownPack().Title, Entries: ownPack().Entries[:1]})
	r.receiveOwnPack(conveyor.Orders).press("keep").settle().sees("Night shift 2 is now one of your packs.")
	r.home().receiveOwnPack(conveyor.Orders).sees("You have it").keys("Enter").sees("Supper")
}

func TestTwoGamesOfAPackAreComparedWhateverTheirSeedsAndTitles(t *testing.T) {
	skipIfShort(t)
	solveAll := func(r *rig, pack conveyor.Pack) *rig {
		return r.openPackLink(r.linkTo(pack, conveyor.Puzzles)).keys("Enter").solvePuzzle().solvePuzzle().solvePuzzle()
	}
	numbered := ownPack()
	numbered.Title += " 2"
	reply := solveAll(veteran(t).named("Bob").wait(7), numbered).send()
	solveAll(veteran(t).named("Ann"), ownPack()).follow(reply).sees("Bob has played the same game as you.")
}

func TestAChallengePastedInTheEditorSaysWhereItGoes(t *testing.T) {
	_, code := annsGame(t, 1)
	editing(t).copied(code).keys("ControlLeft+V").wait(2).sees("it is a challenge", "main menu")
}

func TestACutPackLinkSaysSo(t *testing.T) {
	r := veteran(t)
	link := r.linkTo(ownPack(), conveyor.Orders)
	r.openPackLink(link[:len(link)-20]).sees("Could not open this link", "cut").lacks("Night shift")
	veteran(t).openPackLink("#top").lacks("Could not")
}

func TestTourOfAPackThatArrives(t *testing.T) {
	text, err := ownPack().Format()
	want(t, "writing the pack", err, nil)
	atEverySize(t, func(r *rig) {
		r.receiveOwnPack(conveyor.Orders).inspect("pack-welcome")
		r.press("cancel").dropOnly("a.blocks", string(text)).inspect("pack-dropped")
	})
}
