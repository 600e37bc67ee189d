package profile

import (
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// A Standing says whether an ended game may enter a score table, and if not, why.
type Standing uint8

// The standings.
const (
	Eligible Standing = iota
	// HasNoTable is for puzzles, which earn stars instead.
	HasNoTable
	AlreadyScored
	TakenOver
	Staged
	// Helped is any other unranked game: one with hints or undo, or the bot's.
	Helped
	RaceUnfinished
	NoPoints
)

// StandingOf says where an ended game stands. Ask before Finish, which makes it AlreadyScored.
func (p *Profile) StandingOf(r *replay.Replay) Standing {
	switch {
	case r.Game == replay.Conveyor && r.Conveyor.Mode.Traits().Still:
		return HasNoTable
	case p.Counted(r):
		return AlreadyScored
	case r.TakenOver > 0:
		return TakenOver
	case r.Staged():
		return Staged
	case r.Unranked:
		return Helped
	case r.Race() && r.Result.Reason != string(tetris.GoalReached):
		return RaceUnfinished
	case r.Result.Score <= 0:
		return NoPoints
	}
	return Eligible
}

// credit gives the player an ended game's score and statistics.
func (p *Profile) credit(r *replay.Replay, m *replay.Match) {
	standing := p.StandingOf(r)
	if standing == Eligible {
		p.addScore(r, m)
	}
	// Puzzles are counted one by one, as they are solved.
	if standing != HasNoTable {
		p.count(r, m)
	}
}

// addScore puts a game in its table at once, so that a crash during name entry loses nothing.
func (p *Profile) addScore(r *replay.Replay, m *replay.Match) {
	table := TableFor(r.Setup)
	score := Score{
		Name: p.Settings.Get().Player.Name, Score: r.Result.Score, Ticks: r.Result.Ticks, Date: r.Date, Replay: r.ID,
	}
	if r.Origin() != r.ID {
		score.Origin = r.Origin()
	}
	if g := m.Tetris; g != nil {
		score.Lines = g.Lines()
		score.Level = g.Level()
		score.Grade = g.Grade()
	} else {
		score.OnPar = m.Conveyor.Stats().OnPar
	}
	p.Scores.Update(func(s *Scores) { s.add(table, score) })
}
