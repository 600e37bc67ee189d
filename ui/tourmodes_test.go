package ui

import (
	"fmt"
	"testing"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/ui/internal/puzzles"
	"github.com/conveyor/conveyor/ui/internal/theme"
)

func TestTourOfTheModes(t *testing.T) {
	skipIfShort(t)
	atEverySize(t, func(r *rig) {
		r.prompted().click("Conveyor").press("lessons").inspect("lessons")
		r.press("cancel", "options").inspect("options")
		tourContract(r)
		tourOrders(r)
		tourCalendar(r)
		r.home().inspect("menu")
		r.click("Conveyor").inspect("modes")
		r.home().click("Scores").inspect("scores")
		r.click("Lifetime statistics").inspect("statistics")
	})
}

func tourContract(r *rig) {
	r.toContract().wait(match.Second).inspect("lesson-contract")
	r.move(carefulMove(r.conveyor())).wait(match.Second).inspect("lesson-contract-turn")
	r.playOut(scrapping).inspect("lesson-contract-end")
	r.press("done").dealWinner().inspect("contract-first")
	r.press("start").playOut(carefulMove).inspect("contract-won")
	r.press("next").click("Pause").inspect("contract-pause")
	r.press("quit").toContract().press("grade/1").inspect("contract")
}

func tourOrders(r *rig) {
	r.toOrders().wait(match.Second).inspect("lesson-orders")
	r.solveOrder().move(placing(2, partAt(conveyor.Bar, 0, 1, 1))).inspect("lesson-orders-wrong")
	r.move(conveyor.Move{Action: conveyor.Undo}).solveOrder().inspect("lesson-orders-end")
	r.press("done").click("1. " + orderAt(1, 1).Name).solveOrder().hint().solveOrder()
	r.click("Pause", "All orders").inspect("orders")
	for chapter := range profile.Campaign() {
		r.home().openPuzzles(puzzles.Place{Chapter: chapter}.Setup())
		r.wait(1).inspect(fmt.Sprint("chapter-", chapter+1))
	}
	r.playSeeded(puzzles.Place{Chapter: 3, Order: 11}.Setup())
	r.wait(1).solveOrder().inspect("chapter-end")
}

func tourCalendar(r *rig) {
	for _, ago := range []int{1, 2, 3, 4, 8, 9} {
		r.profile.SolveDay(profile.DaysAfter(today, -ago), 0, r.now().AddDate(0, 0, -ago))
	}
	r.profile.WorkOnDay("2026-12-18", profile.Effort{Ticks: 100})
	r.profile.WorkOnDay("2026-12-20", profile.Effort{Hints: 1, Placed: 21, Ticks: 40_000})
	r.profile.SolveDay("2026-12-20", 9, r.now())
	r.toCalendar().inspect("calendar")
	r.press("day/2026-12-20").inspect("calendar-day")
	r.press("done", "earlier").inspect("calendar-six-weeks")
	r.press("start").wait(match.Second).inspect("daily-order")
	r.solveOrder().inspect("daily-order-solved")
}

func TestModesInEveryTheme(t *testing.T) {
	for _, id := range firstIfShort(theme.BuiltIn()) {
		r := veteran(t)
		r.profile.Settings.Update(func(s *profile.Settings) { s.Look.Theme = id })
		r.profile.SolveDay(today, 0, r.now())
		r.wait(1).click("Conveyor").inspect(id + "-modes")
		r.toCalendar().inspect(id + "-calendar")
	}
}
