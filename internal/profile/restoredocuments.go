package profile

import (
	"errors"
	"reflect"
	"slices"

	"github.com/conveyor/conveyor/internal/match"
)

// This file merges a backup's scores, progress, painting, statistics and settings with ours.

func (r *restorer) mergeScores() error {
	var added int
	_, err := scoresFile.Change(r.Store, blank[Scores], func(ours *Scores) { added = ours.merge(r.from.scores) })
	if err == nil {
		r.result.Scores = added
	}
	return err
}

// merge ranks another set of scores among these, and returns how many won a place. New tables go last.
func (s *Scores) merge(other Scores) (added int) {
	for _, theirs := range other.Tables {
		empty := theirs
		empty.Entries = nil
		empty.Recent = nil
		before := s.Table(empty)
		merged := before.withRunsOf(theirs)
		room := max(TableSize, len(before.Entries), len(theirs.Entries))
		for _, score := range theirs.Entries {
			merged = merged.with(score, room)
		}
		for _, score := range merged.Entries {
			if before.Rank(score.Replay) == 0 {
				added++
			}
		}
		if i := s.index(merged.ID); i >= 0 {
			s.Tables[i] = merged
		} else if len(merged.Entries) > 0 {
			s.Tables = append(s.Tables, merged)
		}
	}
	return added
}

func (r *restorer) mergeProgress() error {
	var improved int
	_, err := progressFile.Change(r.Store, blank[Progress], func(ours *Progress) {
		improved = ours.takeBest(r.from.progress)
	})
	if err == nil {
		r.result.Puzzles = improved
	}
	return err
}

func (r *restorer) mergePainting() error {
	if r.from.painting.Equal(Painting{}) {
		return nil
	}
	var added int
	_, err := paintingFile.Change(r.Store, blank[Painting], func(ours *Painting) {
		added = ours.merge(r.from.painting)
	})
	if err == nil {
		r.result.Paintings = added
	}
	return err
}

func (r *restorer) mergeTotals() error {
	totals, _, err := totalsFile.Load(r.Store)
	if err != nil {
		return err
	}
	gamesBefore := totals.games()
	before := r.readSources(tallyOf(totals))
	after := before.addShares(&totals, r.from.shares)
	totals.mergeBests(r.from.totals)

	// The sources go first. A crash between the two then leaves games out, and never counts any twice.
	if err := sourcesFile.Replace(r.Store, after); err != nil {
		return err
	}
	if err := totalsFile.Write(r.Store, totals); err != nil {
		return errors.Join(err, sourcesFile.Replace(r.Store, before))
	}
	r.result.Games = totals.games() - gamesBefore
	return nil
}

// mergeBests merges the parts of the totals that are not sums.
func (t *Totals) mergeBests(other Totals) {
	for _, kind := range match.Kinds() {
		ours := t.writable(kind)
		for _, count := range storedCounts(kind) {
			if count.Best {
				ours[count.Key] = max(ours[count.Key], other.Of(kind)[count.Key])
			}
		}
	}
	unseen := slices.DeleteFunc(slices.Clone(other.Counted), func(id string) bool {
		return slices.Contains(t.Counted, id)
	})
	t.Counted = lastCounted(slices.Concat(unseen, t.Counted))
}

func (r *restorer) mergeSettings() error {
	changed, err := settingsFile.Change(r.Store, DefaultSettings, func(ours *Settings) {
		theirs := r.from.settings
		// A window's size belongs to the screen that it was on.
		theirs.Window = ours.Window
		fillDefaults(reflect.ValueOf(ours).Elem(), reflect.ValueOf(theirs), reflect.ValueOf(DefaultSettings()))
	})
	r.result.Settings = changed
	return err
}

// fillDefaults gives every field of ours that is still at its default the value in theirs.
// A map is taken whole or not at all, since a mix of two sets of keys or rules might not go together.
func fillDefaults(ours, theirs, defaults reflect.Value) {
	if ours.Kind() == reflect.Struct {
		for i := range ours.NumField() {
			fillDefaults(ours.Field(i), theirs.Field(i), defaults.Field(i))
		}
		return
	}
	nothingChosen := ours.Kind() == reflect.Map && ours.Len() == 0
	if nothingChosen || reflect.DeepEqual(ours.Interface(), defaults.Interface()) {
		ours.Set(theirs)
	}
}
