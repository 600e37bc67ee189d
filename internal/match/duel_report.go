package match

import (
	"encoding/json"
	"fmt"
)

// A DuelReport is the Report of a Duel.
type DuelReport struct {
	Outcome
	RoundsReport
	Players DuelPlayers `json:"players"`
}

// DuelPlayers is the reports of a Duel's two seats.
type DuelPlayers struct {
	Belt BeltReport
	Well WellReport
}

// MarshalJSON writes a list in the order of the seats, as Versus does, so that the winner is a place in it.
func (p DuelPlayers) MarshalJSON() ([]byte, error) {
	belt, err := json.Marshal(p.Belt)
	if err != nil {
		return nil, err
	}
	well, err := json.Marshal(p.Well)
	return fmt.Appendf(nil, "[%s,%s]", belt, well), err
}

// A BeltReport is the belt's seat in a Duel. Its score, judged and sent cover all the rounds.
// The rest is the present round's belt, which is over if it has had its third miss.
type BeltReport struct {
	ConveyorReport
	SeatReport
}

// Shared is part of Report.
func (DuelReport) Shared() string { return "" }

// Text is part of Report.
func (r DuelReport) Text() string {
	return r.headline() + r.text() +
		"\nplayer 1, the belt\n" + r.Players.Belt.text() +
		"\nplayer 2, the well\n" + r.Players.Well.text()
}

func (r BeltReport) text() string { return r.figures(r.Score) + r.details() }

type duelReporter struct {
	game *Duel
	belt conveyorReporter
	well *wellReporter
}

// NewReporter is part of Game.
func (d *Duel) NewReporter() Reporter {
	belt := conveyorReporter{game: d.Belt(), judged: []int{}}
	return &duelReporter{game: d, belt: belt, well: newWellReporter(&d.well)}
}

func (r *duelReporter) Note() {
	// Each round has a new belt.
	r.belt.game = r.game.Belt()
	r.belt.Note()
	r.well.note()
}

func (r *duelReporter) Report(outcome Outcome) Report {
	d := r.game
	totals := d.BeltTotals()
	belt := BeltReport{
		r.belt.report(OutcomeOf(d.Belt(), d.Belt().Result())),
		SeatReport{Sent: totals.Sent, Incoming: d.Jolts().Waiting, Wins: d.rounds.Wins[BeltSeat]},
	}
	belt.Score = int64(totals.Score)
	return DuelReport{
		Outcome: outcome, RoundsReport: d.rounds.report(),
		Players: DuelPlayers{Belt: belt, Well: r.well.report(d.rounds.Wins[WellSeat])},
	}
}
