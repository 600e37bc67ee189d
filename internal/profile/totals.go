package profile

import (
	"slices"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

// Totals is statistics.json: the sums over every finished game.
type Totals struct {
	Tetris   Counts `json:"tetris"`
	Conveyor Counts `json:"conveyor"`
	Duel     Counts `json:"duel"`
	// Counted names the last games in the sums, so that one that is continued in two places counts once.
	Counted []string `json:"counted,omitempty"`
}

// sections says where each kind's counts are stored.
func (t *Totals) sections() map[match.Kind]*Counts {
	return map[match.Kind]*Counts{"tetris": &t.Tetris, "conveyor": &t.Conveyor, "duel": &t.Duel}
}

// Counts is one kind's statistics, by each match.Count's Key and by GamesKey.
type Counts map[string]int64

// GamesKey is the key of the number of games played.
const GamesKey = "games"

// keptCounted is twice the replays that are kept, which are the games that could be continued again.
const keptCounted = 2 * keptReplays

var totalsFile = store.File[Totals]{
	Name: "statistics.json", Limit: jsonLimit, Decode: decodeJSON[Totals], Encode: encodeTotals,
}

// encodeTotals writes every count of every kind, even those that are still zero.
func encodeTotals(totals Totals) ([]byte, error) {
	for kind, section := range totals.sections() {
		complete := Counts{}
		for _, count := range storedCounts(kind) {
			complete[count.Key] = (*section)[count.Key]
		}
		*section = complete
	}
	return encodeJSON(totals)
}

// storedCounts lists the numbers that are kept for a kind of game.
func storedCounts(kind match.Kind) []match.Count {
	return append(match.BlankCounts(kind), match.Count{Key: GamesKey})
}

// Of returns a kind's statistics, for reading only. A count that is missing is zero.
func (t *Totals) Of(kind match.Kind) Counts { return *t.sections()[kind] }

// writable returns a kind's statistics for changing.
func (t *Totals) writable(kind match.Kind) Counts {
	section := t.sections()[kind]
	if *section == nil {
		*section = Counts{}
	}
	return *section
}

// games returns how many have been played, of all kinds.
func (t *Totals) games() (games int) {
	for _, kind := range match.Kinds() {
		games += int(t.Of(kind)[GamesKey])
	}
	return games
}

// Counted reports whether a game has already ended and been counted, here or in another copy.
func (p *Profile) Counted(r *replay.Replay) bool {
	return slices.Contains(p.Totals.Get().Counted, r.Origin())
}

// addTotals adds what the player did in an ended game, leaving out any part that came from a replay.
func (p *Profile) addTotals(r *replay.Replay, ended match.Game) {
	before, err := r.Inherited()
	if err != nil {
		return // A game that has been played can always start.
	}
	origin := r.Origin()
	after := ended.Counts()
	if r.TakenOver > 0 {
		after = slices.DeleteFunc(after, func(count match.Count) bool { return count.Feat })
	}
	p.Totals.Update(func(all *Totals) {
		if slices.Contains(all.Counted, origin) {
			return
		}
		all.Counted = lastCounted(append(all.Counted, origin))
		all.addGame(r.Setup.Kind(), before, after)
	})
}

func lastCounted(ids []string) []string { return ids[max(0, len(ids)-keptCounted):] }

// CountPart adds what was done between two readings of a game's Counts, as a game of its own.
// It is for a game that seldom has an end, such as a run of puzzles. With no first reading, all of it counts.
func (p *Profile) CountPart(kind match.Kind, before, after []match.Count) {
	p.Totals.Update(func(all *Totals) { all.addGame(kind, before, after) })
}

func (t *Totals) addGame(kind match.Kind, before, after []match.Count) {
	start := Counts{}
	for _, count := range before {
		start[count.Key] = count.Value
	}
	totals := t.writable(kind)
	totals[GamesKey]++
	for _, count := range after {
		gain := count.Value - start[count.Key]
		switch {
		case gain <= 0:
			// Undo can take a game back past where it was taken over, and that takes nothing away.
		case count.Best:
			totals[count.Key] = max(totals[count.Key], count.Value)
		default:
			totals[count.Key] += gain
		}
	}
}
