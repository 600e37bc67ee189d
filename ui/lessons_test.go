package ui

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/forms"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/ui/internal/lesson"
)

// dragIn makes a move with the mouse, as the coach asks a player to. The part comes from a marked slot.
func (r *rig) dragIn(slot string, block int, p conveyor.Placement) *rig {
	r.t.Helper()
	_, size := p.Part.Form().Bounds()
	x := float64(p.At.X) + float64(size.X)/2
	y := float64(p.At.Y) + float64(size.Y)/2
	r.point(r.spot(slot).Area.Middle(), true).keys(strings.Repeat("R ", p.Part.TopLeft.Quarters()))
	return r.point(r.onCells(fmt.Sprint("block/", block), x, y), true).wait(1).letGo().wait(2 * endingTicks)
}

func partAt(shape conveyor.Shape, quarters, x, y int) conveyor.Placement {
	return conveyor.Placement{Part: conveyor.Part{Shape: shape}.Turn(quarters), At: forms.Point{X: x, Y: y}}
}

func TestTheContractLessonIsPlayedAsItsCoachSays(t *testing.T) {
	skipIfShort(t)
	r := newRig(t, Options{}).prompted().toContract().wait(match.Second).sees("You are dealt three parts")
	step := func(block int, p conveyor.Placement) *rig { return r.move(placing(block, p)).wait(match.Second) }
	r.dragIn("bin/2", 1, partAt(conveyor.Bar, 0, 1, 1)).sees("Each move runs the belt", "corner fits once it is turned")
	step(2, partAt(conveyor.Corner, 2, 1, 1)).sees("No part fits", "Scrapping one")
	r.move(scrapping(r.conveyor())).sees("Put in the single")
	step(3, partAt(conveyor.Single, 0, 1, 1)).sees("The tee fits")
	step(4, partAt(conveyor.Tee, 0, 1, 1)).sees("hang out", "scores 0")
	step(5, partAt(conveyor.Tee, 0, 0, -1)).sees("Six blocks are a batch", "The corner fits")
	step(6, partAt(conveyor.Corner, 0, 1, 1)).sees("any block", "Put in the bar")
	step(7, partAt(conveyor.Bar, 0, 0, 2)).wait(2 * match.Second).press("offer/1")
	r.wait(2 * endingTicks).sees("Ready to sign").keys("Enter")
	want(t, "the page", r.screenName(), "Contract")
	want(t, "the page next time", r.restart(Options{}).toContract().screenName(), "Contract")
	want(t, "games in the statistics", r.profile.Totals.Get().Conveyor[profile.GamesKey], 0)
}

func TestTheOrdersLessonIsPlayedAsItsCoachSays(t *testing.T) {
	r := newRig(t, Options{}).prompted().toCalendar().wait(match.Second).sees("Every part must go in")
	r.dragIn("bin/square", 1, partAt(conveyor.Square, 0, 0, 0)).sees("The pair fits once it is turned")
	r.dragIn("bin/pair", 1, partAt(conveyor.Pair, 1, 3, 2)).sees("share one kit")
	r.dragIn("bin/bar", 2, partAt(conveyor.Bar, 0, 1, 1)).sees("The bar fits there, but then the rest cannot")
	r.keys("U").sees("share one kit").solveOrder().sees("Order filled").keys("Enter")
	want(t, "the page", r.screenName(), "Daily order")
	want(t, "the page of orders", r.toOrders().screenName(), "Orders")
	want(t, "puzzles with stars", len(r.profile.Progress.Get().Stars), 0)
}

func TestEveryLessonIsUnderHowToPlay(t *testing.T) {
	r := veteran(t).click("Conveyor")
	for _, taught := range lesson.All() {
		want(t, "the screen", r.press("lessons", "lesson/"+taught.Name).screenName(), "lesson")
		want(t, "the screen after skipping", r.click("Skip").screenName(), "Conveyor")
	}
}

func TestTheBeltLessonSaysThatWasteHeats(t *testing.T) {
	inLesson(t).keys("Digit1 Enter Digit1 Enter Digit1 Enter").sees("such waste heats the belt")
}

func TestAnyPlayBringsTheContractLessonToAnEnd(t *testing.T) {
	skipIfShort(t)
	chance := rng.New("contract lesson")
	r := veteran(t).click("Conveyor")
	for range 12 {
		r.press("lessons", "lesson/contract").playOut(func(game *conveyor.Game) conveyor.Move {
			if chance.Below(3) > 0 {
				return carefulMove(game)
			}
			return pick(&chance, append(legalPlaces(game), scrapping(game))...)
		})
		want(t, "the screen after it", r.sees("Eight batches win").press("done").screenName(), "Conveyor")
	}
}

func TestTheOrdersLessonCanBeFinishedFromAnyMuddle(t *testing.T) {
	skipIfShort(t)
	chance := rng.New("orders lesson")
	r := veteran(t).click("Conveyor")
	onTrack := func() bool { return !strings.Contains(r.text(), "the rest cannot") }
	for range 12 {
		recorder := r.press("lessons", "lesson/orders").recorder()
		r.repeatUntil("the lesson is over", recorder.Over, func() {
			if places := legalPlaces(r.conveyor()); len(places) > 0 {
				r.move(pick(&chance, places...))
			}
			r.until("the next order is in sight", func() bool {
				return recorder.Over() || !strings.Contains(r.text(), "That's it")
			})
			// A player who undoes only while the coach says so must never be left without a move.
			r.repeatUntil("the coach is content", onTrack, func() { r.move(conveyor.Move{Action: conveyor.Undo}) })
		})
		r.wait(2 * endingTicks).sees("Order filled").press("done")
	}
}
