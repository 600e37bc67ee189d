package lesson

import (
	"fmt"
	"slices"
	"sync"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// orders each have one solution. In the second, the bar fits both blocks and belongs in the last.
var orders = []conveyor.Order{
	{Name: "Every part", Blocks: []conveyor.Block{0x33EE}, Kit: conveyor.Kit{conveyor.Pair: 1, conveyor.Square: 1}},
	{
		Name: "One kit", Blocks: []conveyor.Block{0xF07F, 0xF8FF},
		Kit: conveyor.Kit{conveyor.Bar: 1, conveyor.Corner: 1, conveyor.Pair: 1},
	},
}

// ordersLesson cannot get stuck, since every part can be lifted again and the coach names the one that is wrong.
var ordersLesson = Lesson{
	Name: "orders", Title: "Orders", About: "One kit, and one way to use it all",
	config:  conveyor.Config{Mode: conveyor.Orders, Orders: orders},
	coach:   coachOrders,
	summary: ordersSummary,
}

// solutions has each order's parts, block by block.
var solutions = sync.OnceValue(func() (all [][][]conveyor.Placement) {
	for _, order := range orders {
		all = append(all, order.Solve().Solution)
	}
	return all
})

func coachOrders(game *conveyor.Game, p pupil) string {
	solved := game.Stats().Orders
	if solved == len(orders) {
		return "Well done."
	}
	placed := 0
	for block, job := range game.Belt() {
		for _, part := range job.Parts() {
			if !slices.ContainsFunc(solutions()[solved][block], sameCellsAs(part)) {
				return wrongPart(part.Part.Shape, p)
			}
			placed++
		}
	}
	left := firstLeft(game)
	switch {
	case solved == 0 && placed == 0:
		return "Every part must go in. " + p.howToPlace(game, conveyor.Square)
	case solved == 0 && left == conveyor.Pair:
		return "One part is left. " + p.howToTurn(left)
	case solved == 0:
		return "One part is left. " + p.howToPlace(game, left)
	case placed == 0:
		return "These two blocks share one kit, and only one way fills both. Where must the bar go?"
	}
	return "So far, so good. Find a home for the rest, and turn a part if it needs it."
}

// sameCellsAs goes by the cells, since two turns of a part may cover the same ones.
func sameCellsAs(a conveyor.Placement) func(conveyor.Placement) bool {
	return func(b conveyor.Placement) bool { return a.At == b.At && a.Part.Form() == b.Part.Form() }
}

func firstLeft(game *conveyor.Game) conveyor.Shape {
	bin := game.Bin()
	return bin[max(0, slices.IndexFunc(bin, func(slot conveyor.Slot) bool { return slot.Count > 0 }))].Shape
}

func wrongPart(shape conveyor.Shape, p pupil) string {
	const wrong = "The %s fits there, but then the rest cannot. Pick it up again, or press %s to take moves back."
	return fmt.Sprintf(wrong, shape, control(p.Player, input.UndoPart, "Undo"))
}

func ordersSummary(_ *conveyor.Game, in *input.Player) (string, []string) {
	const rules = "Every part must lie wholly inside a block. Parts turn, but never flip. " +
		"Count the holes, and look for the part that has only one home."
	const help = "If you are stuck, press %s for a hint. It costs one of an order's three stars. " +
		"The daily order counts your hints, then your lifts, then your time."
	return "Order filled", []string{rules, fmt.Sprintf(help, control(in, input.HintPart, "Hint"))}
}
