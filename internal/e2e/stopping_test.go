//go:build linux

package e2e

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

// dropUnsavedPiece opens Tetris and drops a piece just after the first save, so long before the next.
func dropUnsavedPiece(t *testing.T, folder dataFolder) *window {
	t.Helper()
	w := openWindow(t, folder, "tetris", "--gravity", "none")
	folder.awaitFirstSave()
	w.keys("space")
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

func (w *window) signal(sent syscall.Signal) {
	w.t.Helper()
	check(w.t, "sending a signal", w.command.Process.Signal(sent))
}

// stopWith sends one signal, and checks that the program ends by it, as a shell expects.
func (w *window) stopWith(sent syscall.Signal) {
	w.t.Helper()
	w.signal(sent)
	eventually(w.t, "the program to end", func() bool { return w.endedBy() != 0 })
	want(w.t, "the signal that ended it", w.endedBy(), sent)
}

func TestSignalsSaveTheGame(t *testing.T) {
	need(t, "Xvfb", "xdotool")
	for _, sent := range []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP} {
		t.Run(sent.String(), func(t *testing.T) {
			if signal.Ignored(sent) {
				// The game would inherit that, unless this process listens for the signal.
				signal.Notify(make(chan os.Signal, 1), sent)
				defer signal.Ignore(sent)
			}
			folder := newFolder(t)
			w := dropUnsavedPiece(t, folder)
			w.stopWith(sent)
			want(t, "pieces saved", folder.piecesInPlay(), 1)
		})
	}
}

func TestSignalSavesTheEditorsLastChange(t *testing.T) {
	folder := newFolder(t)
	w := openWindow(t, folder, "edit")
	w.parkMouse()
	// A change that closely follows another waits a moment for its draft.
	w.keys("space Right space")
	w.stopWith(syscall.SIGTERM)
	want(t, "the block in the draft", folder.draftedBlock(), "4FFF")
}

func TestSignalSavesWhileTicksAreHeldUp(t *testing.T) {
	folder := newFolder(t)
	w := dropUnsavedPiece(t, folder)
	check(t, "freezing the tests' X server", xServer.Signal(syscall.SIGSTOP))
	defer func() { check(t, "thawing it", xServer.Signal(syscall.SIGCONT)) }()
	w.stopWith(syscall.SIGTERM)
	want(t, "pieces saved", folder.piecesInPlay(), 1)
}

func TestSecondSignalEndsASaveThatIsStuck(t *testing.T) {
	folder := newFolder(t)
	w := dropUnsavedPiece(t, folder)
	folder.lock()
	w.keys("space")
	eventually(t, "the program to end", func() bool {
		w.signal(syscall.SIGTERM)
		return w.endedBy() != 0
	})
	want(t, "the signal that ended it", w.endedBy(), syscall.SIGTERM)
}

func TestHangUpIsIgnoredUnderNohup(t *testing.T) {
	need(t, "Xvfb", "xdotool", "nohup")
	folder := newFolder(t)
	w := openProgram(t, exec.Command("nohup", probedProgram(), "tetris", "--data-dir", folder.path))
	w.signal(syscall.SIGHUP)
	w.keys("space")
	wantEventually(t, "pieces saved after the signal", folder.piecesInPlay, 1)
}

func TestPageOffersAReportOfABug(t *testing.T) {
	bugs := []struct{ name, script, cause, stack string }{
		{"in a tick", `conveyorPage.poll = () => { throw new Error("made up") }`, "made up", "ui.(*app).update"},
		{"in a library", `Object.defineProperty(document.body, "clientWidth", {})`, "on undefined", "outsideSize"},
	}
	b := openTab(t, "")
	for _, bug := range bugs {
		downloads := b.allowDownloads()
		b.load("")
		b.run(bug.script)
		eventually(t, "the game to stop", func() bool { return b.outcome() != started })
		wantWithin(t, bug.name, b.pageText(), "Save a report")
		if t.Failed() {
			return
		}
		link := evaluate[area](b, `{
			const {x, y, width, height} = document.getElementById("report").getBoundingClientRect();
			({X: x, Y: y, W: width, H: height});
		}`)
		b.clickAt(middle(link.rectangle()))
		var text []byte
		eventually(t, "the report", func() bool {
			text, _ = os.ReadFile(filepath.Join(downloads, "conveyor-report.txt"))
			return len(text) > 0
		})
		for _, part := range []string{"Conveyor 1 ", "Chrome/", bug.cause, bug.stack} {
			wantWithin(t, "the report of a bug "+bug.name, string(text), part)
		}
	}
	wantWithin(t, "the stored report", b.folder().read("crash-report.txt"), "Version: 1\nPlatform: js/wasm")
}
