//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/conveyor/conveyor/internal/match"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/tetris"
)

// gameLongEnoughForParts returns an unfinished game in which one piece has only gone left and right.
func gameLongEnoughForParts() string {
	config := tetris.Config{Mode: tetris.Zen, Gravity: tetris.NoGravity}
	r := must(replay.Record(match.TetrisSetup(config), time.Unix(1, 0)))
	buttons := []tetris.Buttons{tetris.Left, 0, tetris.Right, 0}
	for tick := range 2000 {
		r.Step([]match.Input{match.TetrisInput(tetris.Input{Held: buttons[tick%len(buttons)]}, false)})
	}
	return string(r.Snapshot().Format())
}

// A player is a window or a tab.
type player interface {
	click(id string)
	keys(names string)
}

// continueAndDrop drops a piece after the save that is whole, so that only a part has it.
func continueAndDrop(t *testing.T, p player, space string, saved func() dataFolder) {
	t.Helper()
	earlier := saved().keyInPlay("id")
	p.click("continue")
	p.click("resume")
	// A part shows that the game runs, and that the save that is whole has been made.
	eventually(t, "a part", func() bool {
		return saved().keyInPlay("id") != earlier && len(saved().list("parts/*")) > 0
	})
	before := saved().piecesInPlay()
	p.keys(space)
	eventually(t, "the piece to be saved", func() bool { return saved().piecesInPlay() > before })
}

func TestKilledLongGameIsWholeForCommandsAndContinue(t *testing.T) {
	folder := newFolder(t)
	folder.write("unfinished.replay", gameLongEnoughForParts())
	saved := func() dataFolder { return folder }
	w := openWindow(t, folder)
	continueAndDrop(t, w, "space", saved)
	w.kill()

	var whole report
	path := filepath.Join(folder.path, "unfinished.replay")
	out := runCommand(t, exec.Command(installed(), "replay", "check", path, "--json"))
	check(t, "reading the report", json.Unmarshal([]byte(out), &whole))
	wantAtLeast(t, "pieces by the file's path", whole.Pieces, 1)
	want(t, "pieces in the file alone", checkReplay(t, folder.read("unfinished.replay")).Pieces, 0)

	continueAndDrop(t, openWindow(t, folder), "space", saved)
	wantAtLeast(t, "pieces after continuing", folder.piecesInPlay(), whole.Pieces+1)
}

func TestBrowserContinuesALongGameAfterAReload(t *testing.T) {
	onlyWithQuirks(t)
	b := openGame(t, "")
	b.run(fmt.Sprintf("localStorage.setItem(%q, %q)", ownPrefix+"unfinished.replay", gameLongEnoughForParts()))
	b.reload()
	continueAndDrop(t, b, "Space", b.folder)
	b.reload()
	pieces := b.piecesInPlay()
	wantAtLeast(t, "pieces after the reload", pieces, 1)
	want(t, "pieces in the file alone", checkReplay(t, b.folder().read("unfinished.replay")).Pieces, 0)

	continueAndDrop(t, b, "Space", b.folder)
	wantAtLeast(t, "pieces after continuing", b.piecesInPlay(), pieces+1)
}
