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
}

// Shared is part of Report.
func (ConveyorReport) Shared() string { return "" }

// Text is part of Report.
func (r ConveyorReport) Text() string {
	judged := strings.Join(texts(r.Judged...), " ")
	belt := strings.Join(r.Belt, " ")
	return r.headline() + fmt.Sprintf("judged: %s\nrefused: %d\nbelt: %s\n", judged, r.Refused, belt)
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

func (r *conveyorReporter) Report(outcome Outcome) Report {
	g := r.game.Engine
	report := ConveyorReport{Outcome: outcome, Judged: r.judged, Refused: g.Stats().Refused, Belt: []string{}}
	for _, job := range g.Belt() {
		report.Belt = append(report.Belt, job.Block.Code())
	}
	return report
}
