// Package subprocess runs a command line so that neither it nor its children outlive this program, even if this
// program is killed.
package subprocess

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"sync"
)

// A Process is a running command line, with a pipe to each of its standard streams.
type Process struct {
	Stdin          io.WriteCloser
	Stdout, Stderr io.Reader

	command *exec.Cmd
	family  *family
	ourEnds []*os.File
	exited  chan struct{}
	killing sync.Once
}

// Start has the system's shell run a command line. Call Kill afterwards, even if the process has exited.
func Start(commandLine string) (*Process, error) {
	// The pipes that package exec makes would close as the process exits, and lose its last words.
	theirStdin, stdin, stdinErr := os.Pipe()
	stdout, theirStdout, stdoutErr := os.Pipe()
	stderr, theirStderr, stderrErr := os.Pipe()
	defer closeAll(theirStdin, theirStdout, theirStderr)

	p := &Process{
		Stdin: stdin, Stdout: stdout, Stderr: stderr,
		command: shellCommand(commandLine),
		ourEnds: []*os.File{stdin, stdout, stderr},
		exited:  make(chan struct{}),
	}
	p.command.Stdin = theirStdin
	p.command.Stdout = theirStdout
	p.command.Stderr = theirStderr
	err := errors.Join(stdinErr, stdoutErr, stderrErr)
	if err == nil {
		p.family, err = startFamily(p.command)
	}
	if err != nil {
		closeAll(p.ourEnds...)
		return nil, err
	}
	go func() {
		// ExitStatus tells how it ended.
		_ = p.command.Wait()
		close(p.exited)
	}()
	return p, nil
}

// Exited is closed once the command itself has ended. Its children may still be running.
func (p *Process) Exited() <-chan struct{} { return p.exited }

// ExitStatus waits for the command to end. It returns -1 if a signal ended it.
func (p *Process) ExitStatus() int {
	<-p.exited
	return p.command.ProcessState.ExitCode()
}

// NotFound waits for the command to end, and reports whether the shell found no such program.
func (p *Process) NotFound() bool { return p.ExitStatus() == notFoundStatus }

// Kill ends the command and its children, and closes the pipes. It may be called again, and from any goroutine.
func (p *Process) Kill() {
	p.killing.Do(func() {
		p.family.kill()
		// The command may have left its family. If it has ended already, this does nothing.
		_ = p.command.Process.Kill()
		<-p.exited
		closeAll(p.ourEnds...)
	})
}

func closeAll(pipes ...*os.File) {
	for _, pipe := range pipes {
		// A pipe has nothing to flush, so this fails only if it is closed already or was never made.
		_ = pipe.Close()
	}
}
