package match

import "fmt"

// A VersusReport is the Report of a game of Versus. What it has in common with a TetrisReport is the first seat's.
type VersusReport struct {
	TetrisReport
	RoundsReport
	Players [MostSeats]WellReport `json:"players"`
}

// A RoundsReport is the part of a Report that every Contest has.
type RoundsReport struct {
	Round int `json:"round"`
	// Winner is the winner's place among the players, from 0, or nil if nobody has won.
	Winner *int `json:"winner"`
}

// A WellReport is one seat's wells in a Contest. Its score, lines, pieces, dealt and sent
// cover all the rounds. The rest is the present round's well, which is over if it has topped out.
type WellReport struct {
	TetrisReport
	SeatReport
}

// A SeatReport is the part of a seat's report that every Contest has.
type SeatReport struct {
	// Sent is the rows before cancelling. Incoming is those that have still to rise in a well, or to jolt a belt.
	Sent     int `json:"sent"`
	Incoming int `json:"incoming"`
	Wins     int `json:"wins"`
}

// Text is part of Report.
func (r VersusReport) Text() string {
	text := r.headline() + r.text()
	for seat, player := range r.Players {
		text += fmt.Sprintf("\nplayer %d\n", seat+1) + player.text()
	}
	return text
}

func (r *rounds) report() RoundsReport {
	report := RoundsReport{Round: r.Round}
	if r.Winner != Nobody {
		report.Winner = new(r.Winner)
	}
	return report
}

func (r RoundsReport) text() string {
	text := fmt.Sprintf("round: %d\n", r.Round)
	if r.Winner != nil {
		text += fmt.Sprintf("winner: player %d\n", *r.Winner+1)
	}
	return text
}

func (r SeatReport) figures(score int64) string {
	return fmt.Sprintf("wins: %d\nsent: %d\nincoming: %d\nscore: %d\n", r.Wins, r.Sent, r.Incoming, score)
}

func (r WellReport) text() string { return r.figures(r.Score) + r.details() }

// A wellReporter follows one seat from each round's well to the next.
type wellReporter struct {
	seat    *wellSeat
	present *tetrisReporter
	// dealtEarlier is the pieces of the rounds before this one.
	dealtEarlier string
}

func newWellReporter(seat *wellSeat) *wellReporter {
	return &wellReporter{seat: seat, present: newTetrisReporter(seat.well)}
}

func (r *wellReporter) note() {
	if r.present.game != r.seat.well {
		r.dealtEarlier += string(r.present.dealt)
		r.present = newTetrisReporter(r.seat.well)
	}
	r.present.Note()
}

func (r *wellReporter) report(wins int) WellReport {
	well := r.seat.well
	totals := r.seat.totals()
	ready, waiting := well.Engine.Incoming()
	usual := r.present.report(OutcomeOf(well, well.Result()))
	usual.Score = totals.Score
	usual.Lines = totals.Lines
	usual.Pieces = totals.Stats.Pieces
	usual.Dealt = r.dealtEarlier + usual.Dealt
	return WellReport{usual, SeatReport{Sent: totals.Sent, Incoming: ready + waiting, Wins: wins}}
}

type versusReporter struct {
	game  *Versus
	seats [MostSeats]*wellReporter
}

// NewReporter is part of Game.
func (v *Versus) NewReporter() Reporter {
	r := &versusReporter{game: v}
	for seat := range v.seats {
		r.seats[seat] = newWellReporter(&v.seats[seat])
	}
	return r
}

func (r *versusReporter) Note() {
	for _, seat := range r.seats {
		seat.note()
	}
}

func (r *versusReporter) Report(outcome Outcome) Report {
	rounds := &r.game.rounds
	report := VersusReport{RoundsReport: rounds.report()}
	for seat, reporter := range r.seats {
		report.Players[seat] = reporter.report(rounds.Wins[seat])
	}
	report.TetrisReport = report.Players[0].TetrisReport
	report.Outcome = outcome
	return report
}
