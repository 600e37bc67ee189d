package codes

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/wording"
)

// A SolvedDay is what a daily order took.
type SolvedDay struct {
	// Date is written as in 2026-12-25.
	Date                string
	Hints, Lifts, Ticks int
}

// ShareText returns a few lines for a chat that give nothing away. Each block is a green square,
// and each hint turns one yellow. The page's address, if there is one, is the last line.
func (d SolvedDay) ShareText(page string) (string, error) {
	order, err := conveyor.GenerateDailyOrder(d.Date)
	if err != nil {
		return "", err
	}
	yellow := min(max(d.Hints, 0), len(order.Blocks))
	squares := strings.Repeat("🟩", len(order.Blocks)-yellow) + strings.Repeat("🟨", yellow)
	hints := wording.Count(d.Hints, "hint")
	lifts := wording.Count(d.Lifts, "lift")
	const lines = "Conveyor daily order %s\n%s\n%s, %s, %s\n%s"
	return strings.TrimSpace(fmt.Sprintf(lines, d.Date, squares, hints, lifts, wording.Clock(d.Ticks), page)), nil
}
