package ui

import (
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/profile"
)

func (r *rig) toOrders() *rig { return r.home().click("Conveyor").press("mode/orders") }

func orderAt(chapter, number int) conveyor.Order {
	return profile.Campaign()[chapter-1].Orders[number-1]
}

func (r *rig) starsOfOrder(chapter, number int) int {
	return r.profile.Progress.Get().Stars[orderAt(chapter, number).ID()]
}

func TestOrdersFollowOneAnotherAndAHintCostsAStar(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).toOrders().sees(profile.Campaign()[0].Idea, "1. "+orderAt(1, 1).Name).keys("Enter")
	r.sees("Chapter 1, order 1", orderAt(1, 1).Name).solveOrder().sees("Chapter 1, order 2")
	r.keys("H H P").press("restart").sees("Chapter 1, order 2").solveOrder().keys("H P")
	r = r.restart(Options{}).prompted().click("Continue").press("resume").sees(orderAt(1, 3).Name).solveOrder()
	want(t, "stars", [3]int{r.starsOfOrder(1, 1), r.starsOfOrder(1, 2), r.starsOfOrder(1, 3)}, [3]int{3, 2, 2})

	r.keys("P").click("All orders").sees("7 of 288").keys("Enter").sees("Chapter 1, order 4")
	r.home().click("Conveyor").wantOn("mode/orders", "7 of 288")
	r.home().click("Scores", "Lifetime statistics").sees("Games 3", "Orders solved 3")
	r.restart(Options{Conveyor: &conveyor.Config{Mode: conveyor.Orders}}).sees("Chapter 1, order 4")
}

func TestSkippingToTheEndOfAChapterLeadsToTheNext(t *testing.T) {
	skipIfShort(t)
	r := veteran(t).toOrders().click("7. " + profile.Campaign()[6].Title).click("12. " + orderAt(7, 12).Name)
	r.solveOrder().sees("End of chapter 7", "solved 1 of its 12", "3 of 36").keys("Enter").sees("Chapter 8, order 1")
	for range 12 {
		r.solveOrder()
	}
	r.sees("Chapter 8 done", "36 of 36", "still open").press("watch").wait(2).sees(orderAt(8, 1).Name)
	r.keys("Escape").press("next").sees("Chapter 1, order 1")
}

func TestOrdersFromElsewhereKeepTheirOwnNamesAndStars(t *testing.T) {
	own := conveyor.Order{Name: "Mine", Blocks: []conveyor.Block{ledge}, Kit: conveyor.Kit{conveyor.Bar: 1}}
	r := veteran(t).start(Options{Conveyor: &conveyor.Config{Mode: conveyor.Orders, Orders: []conveyor.Order{own}}})
	r.sees("Mine").keys("H").solveOrder().sees("Pack done", "2 of 3").press("puzzles").sees("1. Mine", "2 of 3")
}
