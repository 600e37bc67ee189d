//go:build unix

package subprocess

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"
)

// commandVariable makes the test program start that command and then wait to be killed, as a game might be.
const commandVariable = "SUBPROCESS_TEST_COMMAND"

func TestMain(m *testing.M) {
	commandLine := os.Getenv(commandVariable)
	if commandLine == "" {
		os.Exit(m.Run())
	}
	p, err := Start(commandLine)
	if err != nil {
		panic(err)
	}
	time.Sleep(time.Minute)
	p.Kill()
}

func start(t *testing.T, commandLine string) *Process {
	t.Helper()
	p, err := Start(commandLine)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Kill)
	return p
}

func TestTheStreamsAndTheStatusOutlastTheCommand(t *testing.T) {
	p := start(t, `read word; echo "out $word"; echo 'err  or' >&2; exit 3`)
	fmt.Fprintln(p.Stdin, "in")
	status := p.ExitStatus()
	out, _ := io.ReadAll(p.Stdout)
	log, _ := io.ReadAll(p.Stderr)
	if status != 3 || p.NotFound() || string(out) != "out in\n" || string(log) != "err  or\n" {
		t.Errorf("got status %d, %q and %q, want 3, \"out in\\n\" and \"err  or\\n\"", status, out, log)
	}
}

func TestAMissingProgramIsNotFound(t *testing.T) {
	p := start(t, filepath.Join(t.TempDir(), "missing"))
	if !p.NotFound() {
		t.Errorf("got status %d, want %d", p.ExitStatus(), notFoundStatus)
	}
}

// stubbornFamily returns a command line whose processes ignore polite signals, send one to their whole group, and
// hold a named pipe open. So the pipe ends only when the last of them has.
func stubbornFamily(t *testing.T, ending string) (commandLine, pipe string) {
	t.Helper()
	pipe = filepath.Join(t.TempDir(), "pipe")
	if err := syscall.Mkfifo(pipe, 0o600); err != nil {
		t.Fatal(err)
	}
	const script = `exec >'%s'; trap '' TERM HUP; kill 0; (sleep 60 & sleep 60) & echo started; %s`
	return fmt.Sprintf(script, pipe, ending), pipe
}

func wantEndedBy(t *testing.T, pipe string, end func()) {
	t.Helper()
	file, err := os.Open(pipe)
	if err != nil {
		t.Fatal(err)
	}
	defer closeAll(file)
	lines := bufio.NewScanner(file)
	if !lines.Scan() {
		t.Fatal("the family did not start")
	}
	end()
	ended := make(chan bool, 1)
	go func() { ended <- !lines.Scan() }()
	select {
	case <-ended:
	case <-time.After(20 * time.Second):
		t.Error("a process of the family is still running")
	}
}

func TestKillEndsTheChildrenToo(t *testing.T) {
	commandLine, pipe := stubbornFamily(t, "sleep 60")
	wantEndedBy(t, pipe, start(t, commandLine).Kill)
}

func TestKillEndsTheChildrenOfACommandThatHasExited(t *testing.T) {
	commandLine, pipe := stubbornFamily(t, "exit")
	p := start(t, commandLine)
	wantEndedBy(t, pipe, func() {
		<-p.Exited()
		p.Kill()
	})
}

func TestTheFamilyEndsWhenThisProgramIsKilled(t *testing.T) {
	commandLine, pipe := stubbornFamily(t, "sleep 60")
	game := exec.Command(os.Args[0])
	game.Env = append(os.Environ(), commandVariable+"="+commandLine)
	if err := game.Start(); err != nil {
		t.Fatal(err)
	}
	wantEndedBy(t, pipe, func() {
		if err := game.Process.Kill(); err != nil {
			t.Error(err)
		}
		// Its error is that it was killed.
		_ = game.Wait()
	})
}
