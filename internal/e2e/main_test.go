//go:build linux

package e2e

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// scratch holds what the tests build, and the X server's screen.
var scratch string

// xServer is the Xvfb that the tests start for themselves.
var xServer *os.Process

// The size of its screen.
const screenWidth, screenHeight = 1400, 1000

// host runs the tests inside a frame of a hidden window, which a guest needs for its pixels.
type host struct {
	tests    *testing.M
	exitCode int
}

func (h *host) Update() error {
	h.exitCode = h.tests.Run()
	return ebiten.Termination
}
func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(int, int) (int, int) { return 1, 1 }

func TestMain(m *testing.M) {
	flag.Parse()
	exitCode, err := runTests(m)
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		exitCode = 1
	}
	os.Exit(exitCode)
}

func runTests(m *testing.M) (exitCode int, err error) {
	scratch, err = os.MkdirTemp("", "e2e")
	if err != nil {
		return 0, err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(scratch)) }()
	if testing.Short() || !isInstalled("Xvfb") {
		return m.Run(), nil
	}
	if err := startXServer(); err != nil {
		return 0, err
	}
	// The game must not find the PulseAudio server of whoever runs the tests.
	if err := os.Setenv("PULSE_SERVER", "unix:"+filepath.Join(scratch, "none")); err != nil {
		return 0, err
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	err = ebiten.RunGame(h)
	return h.exitCode, err
}

// startXServer points DISPLAY at a new Xvfb, which picks a free display and dies with this process.
func startXServer() error {
	size := fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", size,
		"-fbdir", scratch, "-nolisten", "tcp", "-noreset")
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	out, err := server.StdoutPipe()
	if err != nil {
		return err
	}
	if err := server.Start(); err != nil {
		return err
	}
	xServer = server.Process
	number, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return err
	}
	return os.Setenv("DISPLAY", ":"+strings.TrimSpace(number))
}

func isInstalled(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}

// need skips a test under -short. It also skips it for lack of a program, but in CI that fails it.
// Otherwise it has the program built.
func need(t *testing.T, programs ...string) {
	t.Helper()
	if testing.Short() {
		t.Skip("building and running the whole program is slow")
	}
	for _, program := range programs {
		if isInstalled(program) {
			continue
		}
		if os.Getenv("CI") != "" {
			t.Fatalf("%s is not installed, and CI must not skip", program)
		}
		t.Skipf("this test needs %s, which is not installed", program)
	}
	// It reads the saved games. Built any later, it would hold a test up while the game played on.
	installed()
}

// background starts a program that is killed when the test ends, if not before.
func background(t *testing.T, command *exec.Cmd) (kill func()) {
	t.Helper()
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if command.Dir == "" {
		command.Dir = t.TempDir()
	}
	check(t, "starting "+command.Path, command.Start())
	kill = sync.OnceFunc(func() {
		// It may have ended by itself, and either way its exit status means nothing.
		_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL)
		_ = command.Wait()
	})
	t.Cleanup(kill)
	return kill
}

// runCommand runs a program to its end, and returns what it printed.
func runCommand(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, out)
	}
	return string(out)
}
