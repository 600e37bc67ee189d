package profile

import (
	"cmp"
	"slices"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
)

// TableSize is how many scores a table keeps.
const TableSize = 10

var scoresFile = jsonFile[Scores]("scores.json")

// Scores is scores.json.
type Scores struct {
	// Tables has the most recently played first.
	Tables []Table `json:"tables"`
}

// A Table is the best games of one mode, rule set, pack and set of options.
type Table struct {
	ID     string `json:"id"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
	// Race ranks by time and not by score.
	Race bool `json:"race,omitempty"`
	// ByBatches ranks by batches, and only then by score.
	ByBatches bool `json:"by_batches,omitempty"`
	// ByPar ranks by blocks on par, and only then by score.
	ByPar   bool    `json:"by_par,omitempty"`
	Entries []Score `json:"entries"`
}

// A Score is one line of a Table.
type Score struct {
	Name  string    `json:"name"`
	Score int64     `json:"score"`
	Ticks int       `json:"ticks"`
	Date  time.Time `json:"date"`
	match.Summary
	// Replay is the game's ID.
	Replay string `json:"replay"`
	// Origin is the ID that the game first had, if it was continued.
	Origin string `json:"origin,omitempty"`
}

// game names the game itself, however often it was continued.
func (s Score) game() string { return cmp.Or(s.Origin, s.Replay) }

// TableFor returns the empty Table that a set-up's games belong to.
func TableFor(setup match.Setup) Table {
	table := setup.Table()
	traits := setup.Traits()
	return Table{
		ID: table.ID, Title: table.Title, Detail: table.Detail,
		Race: traits.Race, ByBatches: traits.Batches, ByPar: traits.ByPar,
	}
}

// Table returns the table with the same ID, or the empty one that it was given.
func (s *Scores) Table(empty Table) Table {
	if i := s.index(empty.ID); i >= 0 {
		return s.Tables[i]
	}
	return empty
}

func (s *Scores) index(id string) int {
	return slices.IndexFunc(s.Tables, func(t Table) bool { return t.ID == id })
}

// Kind returns which kind of game the table is for.
func (t Table) Kind() match.Kind { return match.KindOfTable(t.ID) }

// Rank returns a game's place in the table from 1, or 0.
func (t Table) Rank(replayID string) int {
	return 1 + slices.IndexFunc(t.Entries, func(e Score) bool { return e.Replay == replayID })
}

// add ranks a score in its table, unless its game is there already, and moves that table to the front.
func (s *Scores) add(empty Table, score Score) {
	table := s.Table(empty)
	if slices.ContainsFunc(table.Entries, func(entry Score) bool { return entry.game() == score.game() }) {
		return
	}
	table.Entries = append(slices.Clone(table.Entries), score)
	slices.SortStableFunc(table.Entries, table.BestFirst)
	table.Entries = table.Entries[:min(len(table.Entries), TableSize)]
	others := slices.DeleteFunc(s.Tables, func(t Table) bool { return t.ID == table.ID })
	s.Tables = slices.Insert(others, 0, table)
}

// BestFirst is the order of the table's entries.
func (t Table) BestFirst(a, b Score) int {
	if t.Race {
		return cmp.Compare(a.Ticks, b.Ticks)
	}
	if t.ByPar {
		return cmp.Or(cmp.Compare(b.OnPar, a.OnPar), cmp.Compare(b.Score, a.Score))
	}
	return cmp.Or(cmp.Compare(b.Batches, a.Batches), cmp.Compare(b.Score, a.Score), cmp.Compare(b.OnPar, a.OnPar))
}

// SetScoreName puts a name to a game's score, and makes it the name for later ones.
func (p *Profile) SetScoreName(replayID, name string) {
	name = cmp.Or(plaintext.Name(name), DefaultSettings().Player.Name)
	p.Settings.Update(func(s *Settings) { s.Player.Name = name })
	p.Scores.Update(func(s *Scores) {
		for _, table := range s.Tables {
			if rank := table.Rank(replayID); rank > 0 {
				table.Entries[rank-1].Name = name
			}
		}
	})
}
