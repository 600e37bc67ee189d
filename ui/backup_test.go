package ui

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/plaintext"
	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/host"
)

const backupName = "conveyor-2026-12-25-1200"

func (r *rig) openSettings() *rig {
	return r.click("Settings").wait(30)
}

// backedUp returns a player who has lost one game, left another, rebound a key and pressed Back up, and the file.
func backedUp(t *testing.T) (*rig, host.File) {
	t.Helper()
	r := newRig(t, well(tetris.Config{}, "")).lose()
	r = r.restart(well(tetris.Config{}, "")).keys("Space Escape").restart(Options{})
	r.put("packs/mine.blocks", "codes: 8D73")
	r.profile.Settings.Update(func(s *profile.Settings) { s.Keys["tetris-hard"] = []string{ebiten.KeyJ.String()} })
	r.openSettings().click("Back up").settle().sees("Saved as")
	data, err := os.ReadFile(filepath.Join(r.folder, "exports", backupName+".backup"))
	if err != nil {
		t.Fatal(err)
	}
	return r, host.File{Name: "renamed.txt", Data: data}
}

func (r *rig) offer(file host.File) *rig {
	r.t.Helper()
	want(r.t, "taken for a backup", r.menus.OfferBackup(file), true)
	return r.wait(30)
}

func TestBackupMovesAPlayerToAnotherPlace(t *testing.T) {
	skipIfShort(t)
	_, file := backedUp(t)
	for _, size := range firstIfShort([][2]int{{1280, 720}, {320, 568}, {568, 320}}) {
		r := newRig(t, Options{Width: size[0], Height: size[1]})
		r.put("packs/mine.blocks", "codes: F9BF")
		r.offer(file).sees("Restore this backup?").inspect("backup-question")
		r.click("Cancel").settle()
		want(t, "games after Cancel", r.profile.Totals.Get().Tetris["games"], 0)

		r.offer(file).click("Merge").settle().sees("Restored", "packs/mine-2.blocks").inspect("backup-restored")
		want(t, "games", r.profile.Totals.Get().Tetris["games"], 1)
		r.wait(30).click("Done").wait(30).click("Continue").wait(30).click("Resume").wait(4 * 60).keys("J")
		want(t, "pieces after the restored hard drop key", r.tetris().Stats().Pieces, 2)
	}
}

func TestRestoreOffersTheBackupsMadeHere(t *testing.T) {
	skipIfShort(t)
	newRig(t, Options{}).openSettings().click("Restore").sees("Drop a backup file on this window.")

	r, _ := backedUp(t)
	r.wait(30).click("Restore").wait(30).inspect("backup-choice")
	r.click(backupName).wait(30).click("Merge").settle().sees("There was nothing new in this backup.")
}

func TestBadBackupGetsASentence(t *testing.T) {
	skipIfShort(t)
	_, good := backedUp(t)
	damaged := slices.Clone(good.Data)
	damaged[len(damaged)/2] = '?'
	for sentence, file := range map[string]host.File{
		"a.txt: it is cut short.":                        {Name: "a.txt", Data: good.Data[:len(good.Data)/2]},
		"a.txt: it is damaged.":                          {Name: "a.txt", Data: damaged},
		"a.txt: it is from a newer version of the game.": {Name: "a.txt", Data: []byte("conveyor-backup 2\n")},
		"a.backup: it is not a backup.":                  {Name: "a.backup", Data: []byte("Dear diary")},
		"a.backup: the file is over the limit of 64 MiB": {Name: "a.backup", Err: plaintext.LimitError(64 << 20)},
	} {
		newRig(t, Options{}).offer(file).sees("Could not restore " + sentence)
	}
	pack := host.File{Name: "a.blocks", Data: []byte("codes: 8D73")}
	want(t, "a pack taken for a backup", newRig(t, Options{}).menus.OfferBackup(pack), false)
}
