//go:build linux

package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"slices"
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
	// Damage does nothing for a client that has not said which version it speaks.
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

// A window is a program's, at its place on the screen.
type window struct {
	id   xproto.Window
	area image.Rectangle
}

// findWindow returns the one that is on show, leaving out the tiny ones that libraries make for themselves.
func (d *display) findWindow() (w window, found bool) {
	const leastWidth = 200
	tree, err := xproto.QueryTree(d.conn, d.root).Reply()
	if err != nil {
		return w, false
	}
	for _, id := range tree.Children {
		state, stateErr := xproto.GetWindowAttributes(d.conn, id).Reply()
		place, placeErr := xproto.GetGeometry(d.conn, xproto.Drawable(id)).Reply()
		if cmp.Or(stateErr, placeErr) == nil && state.MapState == xproto.MapStateViewable && place.Width >= leastWidth {
			area := image.Rect(0, 0, int(place.Width), int(place.Height))
			return window{id, area.Add(image.Pt(int(place.X), int(place.Y)))}, true
		}
	}
	return w, false
}

// watch gives a window the keyboard, and has its paints reported.
func (d *display) watch(w window) error {
	id, err := damage.NewDamageId(d.conn)
	if err != nil {
		return err
	}
	return errors.Join(
		xproto.SetInputFocusChecked(d.conn, xproto.InputFocusParent, w.id, xproto.TimeCurrentTime).Check(),
		damage.CreateChecked(d.conn, id, xproto.Drawable(w.id), damage.ReportLevelNonEmpty).Check(),
	)
}

// look returns what a window shows. The picture is good until the next call.
func (d *display) look(w window) (picture, error) {
	const allPlanes = 1<<32 - 1
	area := w.area.Intersect(image.Rect(0, 0, screenWidth, screenHeight))
	_, err := shm.GetImage(d.conn, xproto.Drawable(d.root), int16(area.Min.X), int16(area.Min.Y),
		uint16(area.Dx()), uint16(area.Dy()), allPlanes, xproto.ImageFormatZPixmap, d.segment, 0).Reply()
	return picture{area.Size(), d.shared[:area.Dx()*area.Dy()*bytesPerPixel]}, err
}

func (d *display) press(key keysym)   { d.fakeKey(xproto.KeyPress, key) }
func (d *display) release(key keysym) { d.fakeKey(xproto.KeyRelease, key) }

func (d *display) fakeKey(event byte, key keysym) {
	row := slices.Index(d.keymap.Keysyms, key) / int(d.keymap.KeysymsPerKeycode)
	code := byte(xproto.Setup(d.conn).MinKeycode) + byte(row)
	xtest.FakeInput(d.conn, event, code, xproto.TimeCurrentTime, d.root, 0, 0, 0)
}
