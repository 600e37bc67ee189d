package match

import (
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/conveyor"
)

// A ConveyorReport is the Report of a game of Conveyor.
type ConveyorReport struct {
	Outcome
	Judged  []int    `json:"judged"`
	Refused int      `json:"refused"`
	Belt    []string `json:"belt"`
	// ContractReport is nil in other modes, and its fields are then left out of the JSON.
	*ContractReport
}

// A ContractReport is what a contract adds to a ConveyorReport.
type ContractReport struct {
	Bin  []string `json:"bin"`
	Next []string `json:"next"`
	// Offers is empty unless a choice waits.
	Offers []string `json:"offers"`
	// Holes has each block's open holes, as four hex digits with 1 for a hole.
	Holes []string `json:"holes"`
	// Moves is how many are left before the front block is judged.
	Moves   int `json:"moves"`
	Batches int `json:"batches"`
	Quota   int `json:"quota"`
}

func reportContract(g *conveyor.Game) *ContractReport {
	status := g.Contract()
	report := &ContractReport{
		Bin: []string{}, Next: shapeNames(status.Next), Offers: []string{}, Holes: []string{},
		Batches: status.Passed, Quota: status.Batch.Quota,
	}
	for _, slot := range g.Bin() {
		report.Bin = append(report.Bin, slot.Shape.String())
	}
	report.Offers = append(report.Offers, texts(status.Offers...)...)
	for i, job := range g.Belt() {
		report.Holes = append(report.Holes, job.Holes().Code())
		if i == 0 {
			report.Moves = job.Moves
		}
	}
	return report
}

func (r *ContractReport) text() string {
	list := func(names []string) string { return strings.Join(names, " ") }
	return fmt.Sprintf("holes: %s\nbin: %s\nnext: %s\noffers: %s\nmoves: %d\nbatches: %d\nquota: %d\n",
		list(r.Holes), list(r.Bin), list(r.Next), list(r.Offers), r.Moves, r.Batches, r.Quota)
}

// Shared is part of Report.
func (ConveyorReport) Shared() string { return "" }

// Text is part of Report.
func (r ConveyorReport) Text() string { return r.headline() + r.details() }

func (r ConveyorReport) details() string {
	judged := strings.Join(texts(r.Judged...), " ")
	belt := strings.Join(r.Belt, " ")
	text := fmt.Sprintf("judged: %s\nrefused: %d\nbelt: %s\n", judged, r.Refused, belt)
	if r.ContractReport != nil {
		text += r.text()
	}
	return text
}

type conveyorReporter struct {
	game   *Conveyor
	judged []int
}

// NewReporter is part of Game.
func (c *Conveyor) NewReporter() Reporter { return &conveyorReporter{game: c, judged: []int{}} }

func (r *conveyorReporter) Note() {
	for i := range r.game.Events {
		if e := &r.game.Events[i]; e.Kind == conveyor.Judged {
			r.judged = append(r.judged, e.Points)
		}
	}
}

func (r *conveyorReporter) Report(outcome Outcome) Report { return r.report(outcome) }

func (r *conveyorReporter) report(outcome Outcome) ConveyorReport {
	g := r.game.Engine
	report := ConveyorReport{Outcome: outcome, Judged: r.judged, Refused: g.Stats().Refused, Belt: []string{}}
	for _, job := range g.Belt() {
		report.Belt = append(report.Belt, job.Block.Code())
	}
	if g.Traits().Dealt {
		report.ContractReport = reportContract(g)
	}
	return report
}
