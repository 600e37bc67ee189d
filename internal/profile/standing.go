package profile

import (
	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
)

// A Standing says whether an ended game may enter a score table, and if not, why.
type Standing uint8

// The standings.
const (
	Eligible Standing = iota
	// HasNoTable is for puzzles, which earn stars instead, and for contests, which are won or lost.
	HasNoTable
	AlreadyScored
	TakenOver
	Staged
	// Helped is any other unranked game: one with hints or undo, or the bot's.
	Helped
	RaceUnfinished
	NoPoints
)

// HasTable reports whether games from a Setup have a score table.
func HasTable(setup match.Setup) bool {
	traits := setup.Traits()
	return !traits.Puzzles && !traits.Opposed
}

// StandingOf says where an ended game stands. Ask before Finish, which makes it AlreadyScored.
func (p *Profile) StandingOf(r *replay.Replay, summary match.Summary) Standing {
	traits := r.Setup.Traits()
	switch {
	case !HasTable(r.Setup):
		return HasNoTable
	case p.Counted(r):
		return AlreadyScored
	case r.TakenOver > 0:
		return TakenOver
	case traits.Staged:
		return Staged
	case r.Unranked:
		return Helped
	case traits.Race && r.Result.Reason != match.GoalReached:
		return RaceUnfinished
	case r.Result.Score <= 0 && summary.Batches == 0:
		return NoPoints
	}
	return Eligible
}

// MayStillScore reports whether a game is unfinished, and if it were continued
// could enter a score table or be the first solve of a daily order.
func (p *Profile) MayStillScore(r *replay.Replay) bool {
	if !r.Unfinished() {
		return false
	}
	if traits := r.Setup.Traits(); traits.Puzzles && traits.Dated {
		return !p.Progress.Get().Days[r.Setup.Get(match.SeedKey)].Solved()
	}
	standing := p.StandingOf(r, match.Summary{})
	return standing == Eligible || standing == RaceUnfinished || standing == NoPoints
}

// addScoreAndTotals gives the player an ended game's score and statistics.
func (p *Profile) addScoreAndTotals(r *replay.Replay, g match.Game) {
	if p.StandingOf(r, g.Summary()) == Eligible {
		p.addScore(r, g)
		p.addWin(r)
	}
	// Puzzles are counted one by one, as they are solved.
	if !r.Setup.Traits().Puzzles {
		p.addTotals(r, g)
	}
}

// addScore puts a game in its table at once, so that a crash during name entry loses nothing.
func (p *Profile) addScore(r *replay.Replay, g match.Game) {
	table := TableFor(r.Setup)
	score := Score{
		Name: p.Settings.Get().Player.Name, Score: r.Result.Score, Ticks: r.Result.Ticks, Date: r.Date, Replay: r.ID,
		Summary: g.Summary(),
	}
	if r.Origin() != r.ID {
		score.Origin = r.Origin()
	}
	p.Scores.Update(func(s *Scores) { s.add(table, score) })
}

// addWin opens the next grade, if a game has grades and has been won.
func (p *Profile) addWin(r *replay.Replay) {
	grade, err := match.ParseNumber[int](r.Setup.Resolved().Get(match.GradeKey))
	if err == nil && r.Setup.Traits().Batches && r.Result.Reason == match.GoalReached {
		p.Progress.Update(func(progress *Progress) { progress.GradeWon = max(progress.GradeWon, grade) })
	}
}
