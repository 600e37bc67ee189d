//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/shm"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
	"golang.org/x/sys/unix"
)

// The screen is big enough for the game to open at its usual size.
const screenWidth, screenHeight = 1920, 1200

// A keysym is X's number for what is printed on a key.
type keysym = xproto.Keysym

const (
	spaceKey keysym = ' '
	pauseKey keysym = 'p'
	leftKey  keysym = 0xFF51
	rightKey keysym = 0xFF53
)

// A display is an X server of our own, and our connection to it.
type display struct {
	name   string
	server *process
	conn   *xgb.Conn
	root   xproto.Window
	keymap *xproto.GetKeyboardMappingReply
	// The server copies pictures into memory that it shares with us, which is too quick to disturb the timings.
	segment shm.Seg
	shared  []byte
	// paints has the moments at which the watched window was painted.
	paints chan time.Time
}

func openDisplay(ctx context.Context) (*display, error) {
	numbers, theirEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	// The server finds a free number, and writes it to the pipe when it is ready.
	size := fmt.Sprintf("%dx%dx24", screenWidth, screenHeight)
	command := exec.CommandContext(ctx, "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", size)
	command.Stdout = theirEnd
	// Asked politely, it clears its socket away.
	command.Cancel = func() error { return command.Process.Signal(syscall.SIGTERM) }
	server, err := start(command)
	err = errors.Join(err, theirEnd.Close())
	if err != nil {
		return nil, fmt.Errorf("cannot start Xvfb: %w", err)
	}
	var number int
	_, err = fmt.Fscan(numbers, &number)
	err = errors.Join(err, numbers.Close())
	d := &display{name: fmt.Sprintf(":%d", number), server: server, paints: make(chan time.Time, 1024)}
	if err == nil {
		err = d.connect()
	}
	if err != nil {
		d.close()
		return nil, fmt.Errorf("cannot use Xvfb: %w\n%s", err, &server.complaints)
	}
	go d.listen()
	return d, nil
}

func (d *display) connect() (err error) {
	// It would warn that the server asks for no password.
	xgb.Logger.SetOutput(io.Discard)
	d.conn, err = xgb.NewConnDisplay(d.name)
	if err != nil {
		return err
	}
	err = errors.Join(damage.Init(d.conn), xtest.Init(d.conn), shm.Init(d.conn))
	if err != nil {
		return err
	}
	// X's Damage extension, which reports paints, ignores a client that has not said which version it speaks.
	_, err = damage.QueryVersion(d.conn, 1, 1).Reply()
	if err != nil {
		return err
	}
	setup := xproto.Setup(d.conn)
	d.root = setup.DefaultScreen(d.conn).Root
	keys := byte(setup.MaxKeycode - setup.MinKeycode + 1)
	d.keymap, err = xproto.GetKeyboardMapping(d.conn, setup.MinKeycode, keys).Reply()
	if err != nil {
		return err
	}
	return d.shareMemory()
}

func (d *display) shareMemory() error {
	id, err := unix.SysvShmGet(unix.IPC_PRIVATE, screenWidth*screenHeight*bytesPerPixel, unix.IPC_CREAT|0o600)
	if err != nil {
		return err
	}
	d.shared, err = unix.SysvShmAttach(id, 0, 0)
	if err == nil {
		d.segment, err = shm.NewSegId(d.conn)
	}
	if err == nil {
		err = shm.AttachChecked(d.conn, d.segment, uint32(id), false).Check()
	}
	// The system now frees it when both programs have ended.
	_, removeErr := unix.SysvShmCtl(id, unix.IPC_RMID, nil)
	return cmp.Or(err, removeErr)
}

func (d *display) close() { d.server.stop(syscall.SIGTERM) }

// listen notes each paint until the server ends.
func (d *display) listen() {
	for {
		// An error is about a window that has just closed.
		event, err := d.conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if painted, ok := event.(damage.NotifyEvent); ok {
			d.paints <- time.Now()
			// Nothing more is reported until the damage has been cleared.
			damage.Subtract(d.conn, painted.Damage, 0, 0)
		}
	}
}

// nextPaint waits for the watched window to be painted, until a deadline.
func (d *display) nextPaint(deadline time.Time) (at time.Time, painted bool) {
	select {
	case at = <-d.paints:
		return at, at.Before(deadline)
	case <-time.After(time.Until(deadline)):
		return at, false
	}
}

// wait lets time pass, and forgets the paints in it.
func (d *display) wait(length time.Duration) {
	deadline := time.Now().Add(length)
	for painted := true; painted; {
		_, painted = d.nextPaint(deadline)
	}
}
