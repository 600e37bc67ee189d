//go:build linux

package e2e

import (
	"encoding/json"
	"image"
	"image/draw"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/chromedp"
	"golang.org/x/sys/unix"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/internal/store"
)

// Places in a window of 1280x720.
var (
	floorOfWell  = image.Rect(500, 600, 780, 700)
	editorMiddle = image.Rect(400, 100, 1000, 500)
)

// pressAndSee presses a key, and waits until a part of the screen shows that the game has taken it.
func (w *window) pressAndSee(key string, area image.Rectangle) {
	w.t.Helper()
	pixels := func() []byte {
		part := image.NewRGBA(area)
		draw.Draw(part, area, screen(), area.Min, draw.Src)
		return part.Pix
	}
	before := pixels()
	// There is no pause after this key, as the next save is not far off.
	want(w.t, "pressing "+key, exec.Command("xdotool", "key", key).Run(), nil)
	eventually(w.t, "the picture to change", func() bool { return !slices.Equal(pixels(), before) })
}

// dropUnsavedPiece opens Tetris and drops a piece just after the first save, so long before the next.
func dropUnsavedPiece(t *testing.T, folder string) *window {
	t.Helper()
	w := openWindow(t, folder, "tetris", "--gravity", "none")
	eventually(t, "the first save", func() bool { return saved(folder).Unfinished() != nil })
	w.pressAndSee("space", floorOfWell)
	return w
}

// endedBy returns the signal that ended the program, 0 while it runs, or -1 if it left by itself.
func (w *window) endedBy() syscall.Signal {
	// WNOWAIT leaves the exit status for Wait.
	var info unix.Siginfo
	err := unix.Waitid(unix.P_PID, w.command.Process.Pid, &info, unix.WEXITED|unix.WNOHANG|unix.WNOWAIT, nil)
	if err == nil && info.Signo == 0 {
		return 0
	}
	w.kill()
	return w.command.ProcessState.Sys().(syscall.WaitStatus).Signal()
}

// stopWith sends one signal, and checks that the program ends by it, as a shell expects.
func (w *window) stopWith(sent syscall.Signal) {
	w.t.Helper()
	want(w.t, "sending the signal", w.command.Process.Signal(sent), nil)
	eventually(w.t, "the program to end", func() bool { return w.endedBy() != 0 })
	want(w.t, "the signal that ended it", w.endedBy(), sent)
}

func TestSignalsSaveTheGame(t *testing.T) {
	for _, sent := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		t.Run(sent.String(), func(t *testing.T) {
			if signal.Ignored(sent) {
				// The game would inherit that, unless this process listens for the signal.
				signal.Notify(make(chan os.Signal, 1), sent)
				defer signal.Ignore(sent)
			}
			folder := t.TempDir()
			dropUnsavedPiece(t, folder).stopWith(sent)
			want(t, "pieces saved", inPlay(folder).Pieces, 1)
		})
	}
}

// draftedBlock returns the code of the first block in a folder's one draft, if it has one.
func draftedBlock(folder string) string {
	var draft struct {
		Data struct {
			Blocks []struct{ Solid uint16 }
		}
	}
	for _, path := range must(filepath.Glob(filepath.Join(folder, "drafts", "*.json"))) {
		if json.Unmarshal(must(os.ReadFile(path)), &draft) == nil {
			return conveyor.Block(draft.Data.Blocks[0].Solid).Code()
		}
	}
	return ""
}

func TestSignalSavesTheEditorsLastChange(t *testing.T) {
	folder := t.TempDir()
	w := openWindow(t, folder, "edit").do("mousemove 1390 990")
	// A change that closely follows another waits a moment for its draft.
	for _, key := range []string{"space", "Right", "space"} {
		w.pressAndSee(key, editorMiddle)
	}
	w.stopWith(syscall.SIGTERM)
	want(t, "the block in the draft", draftedBlock(folder), "4FFF")
}

func TestSignalSavesWhileTicksAreHeldUp(t *testing.T) {
	folder := t.TempDir()
	w := dropUnsavedPiece(t, folder)
	want(t, "freezing the tests' X server", xServer.Signal(syscall.SIGSTOP), nil)
	defer func() { want(t, "thawing it", xServer.Signal(syscall.SIGCONT), nil) }()
	w.stopWith(syscall.SIGTERM)
	want(t, "pieces saved", inPlay(folder).Pieces, 1)
}

func TestSecondSignalEndsASaveThatIsStuck(t *testing.T) {
	folder := t.TempDir()
	w := dropUnsavedPiece(t, folder)
	unlock := must(store.Open(folder).Lock())
	defer unlock()
	w.pressAndSee("space", floorOfWell)
	eventually(t, "the program to end", func() bool {
		want(t, "sending the signal", w.command.Process.Signal(syscall.SIGTERM), nil)
		return w.endedBy() != 0
	})
	want(t, "the signal that ended it", w.endedBy(), syscall.SIGTERM)
}

func TestHangUpIsIgnoredUnderNohup(t *testing.T) {
	need(t, "Xvfb", "xdotool", "nohup")
	folder := t.TempDir()
	w := openProgram(t, exec.Command("nohup", must(installed()), "tetris", "--data-dir", folder))
	want(t, "sending the signal", w.command.Process.Signal(syscall.SIGHUP), nil)
	w.keys("space")
	eventually(t, "the game to go on", func() bool { return inPlay(folder).Pieces == 1 })
}

func TestPageOffersAReportOfABug(t *testing.T) {
	bugs := []struct{ name, script, cause, stack string }{
		{"in a tick", `conveyorPage.poll = () => { throw new Error("made up") }`, "made up", "ui.(*app).update"},
		{"in a library", `Object.defineProperty(document.body, "clientWidth", {})`, "on undefined", "outsideSize"},
	}
	b := openTab(t, "")
	for _, bug := range bugs {
		downloads := t.TempDir()
		allow := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: downloads}
		must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, allow))
		evaluate[bool](b.load(""), bug.script+"; true")
		eventually(t, "the game to stop", func() bool { return b.outcome() != "started" })
		wantWithin(t, bug.name, evaluate[string](b, "document.body.innerText"), "Save a report")
		if t.Failed() {
			return
		}
		at := evaluate[[]float64](b, `{
			const link = document.getElementById("report").getBoundingClientRect();
			[link.x + link.width / 2, link.y + link.height / 2];
		}`)
		b.click(int(at[0]), int(at[1]))
		var report []byte
		eventually(t, "the report", func() bool {
			report, _ = os.ReadFile(filepath.Join(downloads, "conveyor-report.txt"))
			return len(report) > 0
		})
		for _, part := range []string{"Conveyor 1 ", "Chrome/", bug.cause, bug.stack} {
			wantWithin(t, "the report of a bug "+bug.name, string(report), part)
		}
	}
	wantWithin(t, "the stored report", string(must(os.ReadFile(filepath.Join(b.folder(), "crash-report.txt")))),
		"Version: 1\nPlatform: js/wasm")
}
