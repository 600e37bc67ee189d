package profile

import (
	"maps"

	"github.com/conveyor/conveyor/internal/match"
)

// Statistics are sums, so adding a backup's to ours would count its games again
// at each restore. Instead a backup says how much each data folder, or source,
// has played, and a restore adds only what a source has played since we last heard of it.

// A tally is the sums in Totals by name. The names are stored, so they never change.
type tally map[string]int64

// A sum is one of the counts that add up, as a best combo does not.
type sum struct {
	kind match.Kind
	key  string
}

// name is like "tetris.lines".
func (s sum) name() string { return string(s.kind) + "." + s.key }

func allSums() (sums []sum) {
	for _, kind := range match.Kinds() {
		for _, count := range storedCounts(kind) {
			if !count.Best {
				sums = append(sums, sum{kind, count.Key})
			}
		}
	}
	return sums
}

func tallyOf(totals Totals) tally {
	t := tally{}
	for _, sum := range allSums() {
		t[sum.name()] = totals.Of(sum.kind)[sum.key]
	}
	return t
}

// shares has each source's part of some totals, by the source's name.
type shares map[string]tally

// sharesFile exists only inside backups.
var sharesFile = jsonFile[shares]("statistics-shares.json")

// sources says where a data folder's statistics came from.
type sources struct {
	// Name is this folder's own, made up at its first backup.
	Name     string `json:"name"`
	Restored shares `json:"restored"`
}

var sourcesFile = jsonFile[sources]("statistics-sources.json")

// readSources starts afresh if the file is missing, or if the statistics have been deleted since it was written.
func (p *Profile) readSources(totals tally) sources {
	s, found := sourcesFile.Peek(p.Store)
	valid := found && s.Name != ""
	for _, played := range s.ownShare(totals) {
		valid = valid && played >= 0
	}
	if valid {
		return s
	}
	return sources{Name: uniqueName()}
}

// nameThisSource makes sure, within a Job, that this folder's backups all give it the same name.
func (p *Profile) nameThisSource() error {
	totals, _, err := totalsFile.Load(p.Store)
	if err != nil {
		return err
	}
	return sourcesFile.Replace(p.Store, p.readSources(tallyOf(totals)))
}

// ownShare is what is left of some totals without the restored shares.
func (s sources) ownShare(totals tally) tally {
	own := maps.Clone(totals)
	for _, restored := range s.Restored {
		for name := range own {
			own[name] -= restored[name]
		}
	}
	return own
}

func (s sources) shares(totals tally) shares {
	all := shares{s.Name: s.ownShare(totals)}
	maps.Copy(all, s.Restored)
	return all
}

// addShares adds to the totals what is new in a backup's shares, and returns the sources that go with the result.
func (s sources) addShares(totals *Totals, theirs shares) sources {
	ours := s.shares(tallyOf(*totals))
	for source, share := range theirs {
		merged := tally{}
		for _, sum := range allSums() {
			name := sum.name()
			known := ours[source][name]
			merged[name] = max(known, share[name])
			totals.writable(sum.kind)[sum.key] += merged[name] - known
		}
		ours[source] = merged
	}
	delete(ours, s.Name)
	return sources{Name: s.Name, Restored: ours}
}
