//go:build linux

package e2e

import (
	"bufio"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/replay"
	"github.com/conveyor/conveyor/internal/store"
)

const root = "../.."

// scratch holds what the tests build, and the X server's screen.
var scratch string

// xServer is the Xvfb that the tests start for themselves.
var xServer *os.Process

// host runs the tests inside a frame of a hidden window, which a guest needs for its pixels.
type host struct {
	tests *testing.M
	code  int
}

func (h *host) Update() error {
	h.code = h.tests.Run()
	return ebiten.Termination
}
func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	code, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

func runTests(m *testing.M) (code int, err error) {
	scratch, err = os.MkdirTemp("", "e2e")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	if _, missing := exec.LookPath("Xvfb"); missing != nil {
		return m.Run(), nil
	}
	// The server picks a free display, and dies with this process.
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "1400x1000x24",
		"-fbdir", scratch, "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := server.StdoutPipe()
	if err != nil {
		return 0, err
	}
	if err := server.Start(); err != nil {
		return 0, err
	}
	xServer = server.Process
	display, err := bufio.NewReader(out).ReadString('\n')
	// The game must not find the PulseAudio server of whoever runs the tests.
	err = errors.Join(err,
		os.Setenv("PULSE_SERVER", "unix:"+filepath.Join(scratch, "none")),
		os.Setenv("DISPLAY", ":"+strings.TrimSpace(display)))
	if err != nil {
		return 0, err
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	err = ebiten.RunGame(h)
	return h.code, err
}

// need skips a test for lack of a program, but in CI fails it.
func need(t *testing.T, programs ...string) {
	t.Helper()
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") != "" {
			t.Fatalf("%s is not installed, and CI must not skip", program)
		} else if err != nil {
			t.Skipf("this test needs %s, which is not installed", program)
		}
	}
}

// noteSources looks at every file, because "go test" runs a test again only when a file that it looked at has changed.
func noteSources(path string, entry fs.DirEntry, err error) error {
	if err == nil && entry.IsDir() && (entry.Name() == ".git" || entry.Name() == "dist" && filepath.Dir(path) == root) {
		return fs.SkipDir
	}
	_, err = os.Stat(path)
	return err
}

func goTool(environment []string, arguments ...string) error {
	if err := filepath.WalkDir(root, noteSources); err != nil {
		return err
	}
	command := exec.Command("go", arguments...)
	command.Dir = root
	command.Env = append(append(os.Environ(), "CGO_ENABLED=0"), environment...)
	if out, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("go %s: %w\n%s", arguments[0], err, out)
	}
	return nil
}

// installed is the game as a newcomer gets it.
var installed = sync.OnceValues(func() (string, error) {
	return filepath.Join(scratch, "conveyor"), goTool([]string{"GOBIN=" + scratch}, "install", "./cmd/conveyor")
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

// eventually waits for something that a program running in real time should do.
func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(60 * time.Second); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("gave up waiting for " + what)
		}
	}
}

// background starts a program that is killed when the test ends, if not before.
func background(t *testing.T, command *exec.Cmd) (kill func()) {
	t.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if command.Dir == "" {
		command.Dir = t.TempDir()
	}
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	kill = sync.OnceFunc(func() {
		// It may have ended by itself, and either way its exit status means nothing.
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	t.Cleanup(kill)
	return kill
}

// saved reads a data folder afresh.
func saved(folder string) *profile.Profile { return profile.Open(store.Open(folder)) }

// inPlay returns the game in play as it was last saved, or an empty report.
func inPlay(folder string) replay.Report {
	if r := saved(folder).Unfinished(); r != nil {
		return must(r.Check())
	}
	return replay.Report{TetrisReport: &replay.TetrisReport{}, ConveyorReport: &replay.ConveyorReport{}}
}

// finished returns the newest game in the replays, once there is one that is over.
func finished(t *testing.T, folder string) (report replay.Report) {
	t.Helper()
	eventually(t, "a finished game", func() bool {
		for _, name := range must(filepath.Glob(filepath.Join(folder, "replays", "*.replay"))) {
			report = must(must(replay.Parse(string(must(os.ReadFile(name))))).Check())
		}
		return report.Over
	})
	return report
}

// withPack returns a data folder whose Starter pack is some share codes, and whose player has had the lesson.
func withPack(t *testing.T, codes string) string {
	folder := t.TempDir()
	files := store.Open(folder)
	if err := errors.Join(
		files.Write("packs/starter.blocks", []byte("codes: "+codes)),
		files.Write("progress.json", []byte(`{"format": 1, "data": {"lesson_seen": true}}`)),
	); err != nil {
		t.Fatal(err)
	}
	return folder
}
