package profile

import (
	"cmp"
	"slices"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/store"
)

// TableSize is how many scores a table keeps, unless it was joined from several.
const TableSize = 10

var scoresFile = store.File[Scores]{
	Name: "scores.json", Limit: jsonLimit, Decode: decodeScores, Encode: encodeJSON[Scores],
}

// decodeScores joins the tables that have become one since they were saved. A joined table keeps every entry.
func decodeScores(data []byte, warn func(string)) (Scores, error) {
	saved, err := decodeJSON[Scores](data, warn)
	var scores Scores
	for _, table := range saved.Tables {
		current := match.Table{ID: table.ID, Detail: table.Detail}.Current()
		table.ID = current.ID
		table.Detail = current.Detail
		i := scores.index(table.ID)
		if i < 0 {
			scores.Tables = append(scores.Tables, table)
			continue
		}
		joined := &scores.Tables[i]
		joined.Entries = append(joined.Entries, table.Entries...)
		slices.SortStableFunc(joined.Entries, joined.BestFirst)
	}
	return scores, err
}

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
	// Recent is the last runs of a race for lines, the latest last.
	Recent []Run `json:"recent,omitempty"`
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
	if table.has(score) {
		return
	}
	table = table.with(score, max(TableSize, len(table.Entries)))
	table = table.withRun(Run{Game: score.game(), Date: score.Date, Splits: score.Splits})
	others := slices.DeleteFunc(s.Tables, func(t Table) bool { return t.ID == table.ID })
	s.Tables = slices.Insert(others, 0, table)
}

// has reports whether a score's game is in the table.
func (t Table) has(score Score) bool {
	return slices.ContainsFunc(t.Entries, func(entry Score) bool { return entry.game() == score.game() })
}

// with returns the table with a score ranked in it, and with no more entries than there is room for.
func (t Table) with(score Score, room int) Table {
	if t.has(score) {
		return t
	}
	t.Entries = append(slices.Clone(t.Entries), score)
	slices.SortStableFunc(t.Entries, t.BestFirst)
	t.Entries = t.Entries[:min(len(t.Entries), room)]
	return t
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
