package profile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
)

func TestHandlingIsKeptInTenths(t *testing.T) {
	folder := t.TempDir()
	put(t, folder, "settings.toml", "[handling]\ndas = 7.3\narr = 1\ndas-cut = 4\nsoft-guard = true\n")
	p := open(folder)
	wanted := tetris.Handling{DAS: 7, DASTenths: 3, ARR: 1, SoftDrop: 20, DropGuard: 6, DASCut: 4, SoftGuard: true}
	want(t, "the handling", *p.Settings.Get().TetrisHandling(), wanted)

	p.Settings.Update(func(s *profile.Settings) { s.Sound.Mute = true })
	want(t, "notices", notices(p), "")
	saved := contents(folder, "settings.toml")
	want(t, "the lines in "+saved, strings.Contains(saved, "das = 7.3\narr = 1\n"), true)
}

func TestADASThatIsTooFineOrOutOfRangeIsIgnored(t *testing.T) {
	for _, value := range []string{"7.25", "20.1", "0.9", "nan", "inf", `"7"`} {
		folder := t.TempDir()
		put(t, folder, "settings.toml", "[handling]\ndas = "+value)
		want(t, "DAS after "+value, open(folder).Settings.Get().Handling.DAS, 10)
	}
}

func TestTablesForEachNumberOfPreviewsAreJoinedAndLoseNothing(t *testing.T) {
	table := func(id, detail string, lowest int) string {
		var entries []string
		for i := range profile.TableSize {
			score := lowest + 2*(profile.TableSize-i)
			entries = append(entries, fmt.Sprintf(`{"score": %d, "replay": "game-%d"}`, score, score))
		}
		return fmt.Sprintf(`{"id": %q, "detail": %q, "entries": [%s]}`, id, detail, strings.Join(entries, ","))
	}
	folder := t.TempDir()
	put(t, folder, "scores.json", `{"format": 1, "data": {"tables": [`+strings.Join([]string{
		table("tetris/modern/endless/level 5/previews 5/ghost off", "Modern rules, level 5, previews 5, ghost off", 1),
		table("tetris/classic/endless/previews 5", "Classic rules, previews 5", 0),
		table("tetris/modern/endless/level 5/ghost off", "Modern rules, level 5, ghost off", 0),
	}, ",")+"]}}")
	tables := open(folder).Scores.Get().Tables
	want(t, "tables", len(tables), 2)
	want(t, "the joined table's ID", tables[0].ID, "tetris/modern/endless/level 5/ghost off")
	want(t, "its detail", tables[0].Detail, "Modern rules, level 5, ghost off")
	want(t, "its entries", len(tables[0].Entries), 2*profile.TableSize)
	want(t, "its best two", fmt.Sprint(tables[0].Entries[0].Score, tables[0].Entries[1].Score), "21 20")
	want(t, "Classic's own table", tables[1].ID, "tetris/classic/endless/previews 5")
}
