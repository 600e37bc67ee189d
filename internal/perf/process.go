//go:build linux

package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// A process is a running program that cannot outlive this one.
type process struct {
	command *exec.Cmd
	// complaints is its standard error, which may be read once exited is closed.
	complaints bytes.Buffer
	exited     chan struct{}
}

func start(command *exec.Cmd) (*process, error) {
	p := &process{command: command, exited: make(chan struct{})}
	command.Stderr = &p.complaints
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	err := command.Start()
	if err != nil {
		return nil, err
	}
	go func() {
		// ended tells how.
		_ = command.Wait()
		close(p.exited)
	}()
	return p, nil
}

// ended returns an error with the program's last words, or nil if it is still running.
func (p *process) ended() error {
	select {
	case <-p.exited:
		words := bytes.TrimSpace(p.complaints.Bytes())
		return fmt.Errorf("%s ended early (%v): %s", p.command.Path, p.command.ProcessState, words)
	default:
		return nil
	}
}

func (p *process) stop(signal os.Signal) {
	// This fails only if it has ended already.
	_ = p.command.Process.Signal(signal)
	<-p.exited
}

// cpuTime is that of all its threads. The figures in /proc are too coarse for a program at rest.
func (p *process) cpuTime() (time.Duration, error) {
	// This is how Linux numbers the clock that clock_getcpuclockid(3) returns.
	const schedulerClock = 2
	clock := ^int32(p.command.Process.Pid)<<3 | schedulerClock
	var spent unix.Timespec
	err := unix.ClockGettime(clock, &spent)
	return time.Duration(spent.Nano()), err
}

func (p *process) residentMB() (float64, error) {
	sizes, err := os.ReadFile(fmt.Sprintf("/proc/%d/statm", p.command.Process.Pid))
	if err != nil {
		return 0, err
	}
	var pages, residentPages float64
	_, err = fmt.Sscan(string(sizes), &pages, &residentPages)
	return residentPages * float64(os.Getpagesize()) / (1 << 20), err
}
