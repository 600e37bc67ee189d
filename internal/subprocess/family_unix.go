//go:build unix

package subprocess

import (
	"io"
	"os/exec"
	"syscall"
)

const (
	shell = "/bin/sh"
	// notFoundStatus is the shell's exit status when there is no such program.
	notFoundStatus = 127
)

func shellCommand(commandLine string) *exec.Cmd { return exec.Command(shell, "-c", commandLine) }

// A family is a process group that holds a command, its children and a guard.
//
// A program that is killed cannot clean up, but the system closes its pipes. So the guard does nothing but read a
// pipe from this program, and kills the whole group when the pipe closes.
type family struct {
	guard    *exec.Cmd
	lifeline io.Closer
}

// guardScript ignores the signals that a command may send to its own group. To kill, 0 means the whole group.
const guardScript = `trap '' HUP INT QUIT TERM; echo; read line; kill -s KILL 0`

func startFamily(command *exec.Cmd) (*family, error) {
	f, err := startGuard()
	if err != nil {
		return nil, err
	}
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.guard.Process.Pid}
	err = command.Start()
	if err != nil {
		f.kill()
		return nil, err
	}
	return f, nil
}

func startGuard() (*family, error) {
	guard := shellCommand(guardScript)
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err != nil {
		return nil, err
	}
	ready, err := guard.StdoutPipe()
	if err != nil {
		return nil, err
	}
	err = guard.Start()
	if err != nil {
		return nil, err
	}
	f := &family{guard: guard, lifeline: lifeline}
	// The guard prints a line once signals can no longer end it.
	_, err = ready.Read(make([]byte, 1))
	if err != nil {
		f.kill()
		return nil, err
	}
	return f, nil
}

func (f *family) kill() {
	// The group has the guard's number, which no other process can be given until the guard has been waited for.
	// Each of these fails only if its work is already done.
	_ = syscall.Kill(-f.guard.Process.Pid, syscall.SIGKILL)
	_ = f.lifeline.Close()
	_ = f.guard.Wait()
}
