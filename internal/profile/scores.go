package profile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/rng"
	"github.com/conveyor/conveyor/internal/wording"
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
	Race    bool    `json:"race,omitempty"`
	Entries []Score `json:"entries"`
}

// A Score is one line of a Table.
type Score struct {
	Name  string    `json:"name"`
	Score int64     `json:"score"`
	Ticks int       `json:"ticks"`
	Date  time.Time `json:"date"`
	Lines int       `json:"lines,omitempty"`
	Level int       `json:"level,omitempty"`
	Grade string    `json:"grade,omitempty"`
	// OnPar breaks ties in Conveyor.
	OnPar int `json:"on_par,omitempty"`
	// Replay is the game's ID.
	Replay string `json:"replay"`
	// Origin is the ID that the game first had, if it was continued.
	Origin string `json:"origin,omitempty"`
}

func (s Score) game() string { return cmp.Or(s.Origin, s.Replay) }

// TableFor returns the empty Table that a set-up's games belong to.
func TableFor(setup replay.Setup) Table {
	changes := setup.Changes()
	s := setup.Resolved()
	if s.Game == replay.Tetris {
		c := s.Tetris
		return Table{
			ID:     strings.Join(append([]string{"tetris", string(c.Rules), string(c.Mode)}, changes...), "/"),
			Title:  "Tetris " + wording.Capital(c.Mode),
			Detail: strings.Join(append([]string{wording.Capital(c.Rules) + " rules"}, changes...), ", "),
			Race:   s.Race(),
		}
	}
	c := s.Conveyor
	blocks, name := fingerprint(c.Pack), cmp.Or(s.PackTitle, "Untitled")
	if !strings.HasSuffix(strings.ToLower(name), " pack") {
		name += " pack"
	}
	if c.Mode.Traits().OwnBlocks {
		blocks, name = c.Seed, plaintext.Name(c.Seed)
	}
	return Table{
		ID:     strings.Join(append([]string{"conveyor", string(c.Mode), blocks}, changes...), "/"),
		Title:  "Conveyor " + wording.Capital(c.Mode),
		Detail: strings.Join(append([]string{name}, changes...), ", "),
	}
}

// fingerprint names a pack by its blocks, whatever their order, as the belt shuffles them.
func fingerprint(blocks []conveyor.Block) string {
	var sum uint64
	for _, block := range blocks {
		sum += rng.Mix(uint64(block))
	}
	return fmt.Sprintf("%016x", sum)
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

// Game returns which game the table is for.
func (t Table) Game() replay.Game {
	game, _, _ := strings.Cut(t.ID, "/")
	return replay.Game(game)
}

// Rank returns a game's place in the table from 1, or 0.
func (t Table) Rank(replayID string) int {
	return 1 + slices.IndexFunc(t.Entries, func(e Score) bool { return e.Replay == replayID })
}

func (s *Scores) add(empty Table, score Score) {
	table := s.Table(empty)
	if slices.ContainsFunc(table.Entries, func(entry Score) bool { return entry.game() == score.game() }) {
		return
	}
	table.Entries = append(slices.Clone(table.Entries), score)
	slices.SortStableFunc(table.Entries, func(a, b Score) int {
		if table.Race {
			return cmp.Compare(a.Ticks, b.Ticks)
		}
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(b.OnPar, a.OnPar))
	})
	table.Entries = table.Entries[:min(len(table.Entries), TableSize)]
	s.Tables = slices.Insert(slices.DeleteFunc(s.Tables, func(t Table) bool { return t.ID == table.ID }), 0, table)
}

// Sign puts a name to a game's score, and makes it the name for later ones.
func (p *Profile) Sign(replayID, name string) {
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
