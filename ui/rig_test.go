package ui

import (
	"cmp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/store"
	"github.com/conveyor/conveyor/ui/internal/input"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/screen"
)

// A rig is the whole app with made-up devices and no window. It reads the
// screen by the words on it, and by the ids of its controls.
type rig struct {
	*app
	t       testing.TB
	folder  string
	reading input.Reading
	printed map[ebiten.Key]string
	ticks   int
	// byTouch makes click a tap.
	byTouch bool

	// shown is the top screen, which came on the tick shownAt.
	shown   screen.Screen
	shownAt int
	// clicked is where a pointer was last down, and clickedAt the tick on which it went down.
	clicked   paint.Point
	clickedAt int
}

func (r *rig) Read() input.Reading {
	now := r.reading
	r.reading = input.Reading{
		Held: now.Held, Mouse: now.Mouse, MouseDown: now.MouseDown, Fingers: now.Fingers,
		Stick: now.Stick, Gamepads: now.Gamepads, Pads: now.Pads, Joysticks: now.Joysticks, Focused: now.Focused,
	}
	return now
}

func (r *rig) Printed(key ebiten.Key) string { return r.printed[key] }

// notepad keeps the tests off the real clipboard. A broken one is a system with none.
type notepad struct {
	text   atomic.Value
	broken error
}

func (n *notepad) Copy(text string) error {
	n.text.Store(text)
	return n.broken
}

func (n *notepad) Paste() (string, error) {
	text, _ := n.text.Load().(string)
	return text, n.broken
}

func newRig(t testing.TB, o Options) *rig { return rigAt(t, o, 0) }

func rigAt(t testing.TB, o Options, ticks int) *rig {
	t.Helper()
	r := &rig{t: t, ticks: ticks, folder: o.DataDir, reading: input.Reading{Focused: true}}
	if r.folder == "" {
		r.folder = t.TempDir()
	}
	r.app = newApp(profile.Open(store.Open(r.folder)), r)
	r.now = func() time.Time {
		return time.Date(2026, 12, 25, 12, 0, 0, 0, time.UTC).Add(time.Duration(r.ticks) * time.Second / 60)
	}
	r.desk.Clipboard = &notepad{}
	r.spawn = func(work func()) { work() }
	t.Cleanup(r.profile.Store.Flush)
	if o.Width > 0 {
		r.resize(float64(o.Width), float64(o.Height), 1)
	}
	return r.start(o)
}

// start opens what the options ask for, over whatever is showing.
func (r *rig) start(o Options) *rig {
	r.t.Helper()
	err := r.open(o)
	if err != nil {
		r.t.Fatal(err)
	}
	return r.wait(1)
}

// until lets ticks pass until something is so.
func (r *rig) until(what string, done func() bool) *rig {
	r.t.Helper()
	return r.repeatUntil(what, done, func() { r.wait(1) })
}

// repeatUntil takes a step again and again until something is so.
func (r *rig) repeatUntil(what string, done func() bool, step func()) *rig {
	r.t.Helper()
	const mostSteps = 10_000
	for steps := 0; !done(); steps++ {
		if steps == mostSteps {
			r.t.Fatalf("gave up waiting until %s, at tick %d: %s", what, r.ticks, r.text())
		}
		step()
	}
	return r
}

func (r *rig) clearNotices() { r.stage.Notices = screen.Notices{} }

func (r *rig) settings() *profile.Settings { return r.profile.Settings.Get() }

// restart is a crash and a new start: nothing is saved on the way out.
func (r *rig) restart(o Options) *rig {
	r.profile.Store.Flush()
	o.DataDir = r.folder
	return rigAt(r.t, o, r.ticks)
}

func (r *rig) wait(ticks int) *rig {
	for range ticks {
		r.ticks++
		r.update()
		if r.stage.Top() != r.shown {
			r.shown = r.stage.Top()
			r.shownAt = r.ticks
		}
	}
	r.draw()
	return r
}

// settle waits for the disk.
func (r *rig) settle() *rig {
	for range 2 {
		r.profile.Store.Flush()
		r.wait(1)
	}
	return r
}

func (r *rig) hold(controls ...input.Control) *rig {
	for _, c := range controls {
		r.reading.Held[c] = true
		r.reading.Tapped[c] = !c.OnPad()
	}
	return r.wait(1)
}

func (r *rig) release(controls ...input.Control) *rig {
	for _, c := range controls {
		r.reading.Held[c] = false
	}
	return r.wait(1)
}

func (r *rig) pad(controls ...input.Control) *rig {
	for _, c := range controls {
		r.hold(c).release(c)
	}
	return r
}

func control(name string) input.Control {
	var key ebiten.Key
	if err := key.UnmarshalText([]byte(name)); err != nil {
		panic(err)
	}
	return input.Key(key)
}

// keys presses keys in turn, such as "Down Enter ControlLeft+S".
func (r *rig) keys(names string) *rig {
	last := ""
	for chord := range strings.FieldsSeq(names) {
		if chord == "Space" && last == chord {
			// A second hard drop that came sooner would be taken for a bouncing switch.
			r.wait(2)
		}
		last = chord
		var together []input.Control
		for name := range strings.SplitSeq(chord, "+") {
			together = append(together, control(name))
		}
		r.hold(together...).release(together...)
	}
	return r
}

func (r *rig) write(text string) *rig {
	r.reading.Text = []rune(text)
	return r.wait(1)
}

func (r *rig) pixel(p paint.Point) paint.Point {
	return paint.Point{X: p.X * r.canvas.Scale(), Y: p.Y * r.canvas.Scale()}
}

// point moves the mouse or the first finger, down or not.
func (r *rig) point(at paint.Point, down bool) *rig {
	if down && !r.reading.MouseDown && len(r.reading.Fingers) == 0 {
		r.lookFirst(at)
		r.clickedAt = r.ticks
	}
	if down {
		r.clicked = at
	}
	return r.pointAtOnce(at, down)
}

// lookFirst takes a moment over a new screen before pressing the same place again, as a person does.
// Without it the press would be the second half of a double click.
func (r *rig) lookFirst(at paint.Point) {
	const samePlace = 40
	if r.shownAt > r.clickedAt && at.Distance(r.clicked) < samePlace {
		r.wait(max(0, r.shownAt+1+input.DoubleClickTicks-r.ticks))
	}
}

func (r *rig) pointAtOnce(at paint.Point, down bool) *rig {
	switch {
	case r.byTouch && down:
		r.reading.Fingers = []input.Finger{{ID: 1, At: r.pixel(at)}}
	case r.byTouch:
		r.reading.Fingers = nil
	default:
		r.reading.Mouse = r.pixel(at)
		r.reading.MouseDown = down
	}
	return r.wait(1)
}

// letGo lifts the mouse button and every finger.
func (r *rig) letGo() *rig {
	r.reading.MouseDown = false
	r.reading.Fingers = nil
	return r.wait(1)
}

func (r *rig) clickAt(at paint.Point) *rig { return r.point(at, true).point(at, false) }

func (r *rig) find(text string) (paint.Label, bool) {
	for _, label := range slices.Backward(r.canvas.Labels) {
		if label.Text == text && label.Visible.H > label.Area.H-1 {
			return label, true
		}
	}
	return paint.Label{}, false
}

// reach returns the middle of a label, scrolling to it if it must.
func (r *rig) reach(text string) paint.Point {
	r.t.Helper()
	r.scrollTo(text, func() bool {
		_, found := r.find(text)
		return found
	})
	return r.label(text).Area.Middle()
}

// label returns a label that must be in sight.
func (r *rig) label(text string) paint.Label {
	r.t.Helper()
	label, found := r.find(text)
	if !found {
		r.t.Fatalf("%q is not in sight: %s", text, r.text())
	}
	return label
}

// scrollTries is enough turns of the wheel to go to the bottom of any page and back.
const scrollTries = 40

func (r *rig) scrollTo(what string, inSight func() bool) {
	r.t.Helper()
	for try := 0; !inSight(); try++ {
		if try == scrollTries {
			r.t.Fatalf("no %q on the screen: %s", what, r.text())
		}
		r.scroll(try)
	}
}

// click presses the labels in turn.
func (r *rig) click(texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		r.clickAt(r.reach(text))
	}
	return r
}

// doubleClick presses a label, and then the same place without looking at what is there now.
func (r *rig) doubleClick(text string) *rig {
	r.t.Helper()
	return r.doubleClickAt(r.reach(text))
}

func (r *rig) doubleClickAt(at paint.Point) *rig {
	const gap = 8
	return r.clickAt(at).wait(gap).pointAtOnce(at, true).pointAtOnce(at, false)
}

// scroll tries the wheel on either side of the window in turn, down for half of the tries and then up.
func (r *rig) scroll(try int) {
	area := r.canvas.Area
	across := []float64{0.4, 0.8}[try%2]
	r.reading.Mouse = r.pixel(paint.Point{X: area.W * across, Y: area.H * 0.75})
	r.reading.Wheel = -1
	if try >= scrollTries/2 {
		r.reading.Wheel = 1
	}
	r.wait(5)
}

func (r *rig) text() string {
	var lines []string
	for _, label := range r.canvas.Labels {
		lines = append(lines, label.Text)
	}
	return strings.Join(lines, " ")
}

func (r *rig) sees(texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		if !strings.Contains(r.text(), text) {
			r.t.Fatalf("no %q on the screen: %s", text, r.text())
		}
	}
	return r
}

// lacks fails if any of the texts is on the screen.
func (r *rig) lacks(texts ...string) *rig {
	r.t.Helper()
	for _, text := range texts {
		if strings.Contains(r.text(), text) {
			r.t.Errorf("got %q on the screen, want it gone: %s", text, r.text())
		}
	}
	return r
}

// skipIfShort is for a test that takes more than a moment.
func skipIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("this test is slow")
	}
}

// firstIfShort keeps only the first of a test's cases under -short.
func firstIfShort[T any](cases []T) []T {
	if testing.Short() {
		return cases[:1]
	}
	return cases
}

func wantAbove[T cmp.Ordered](t testing.TB, what string, got, limit T) {
	t.Helper()
	if got <= limit {
		t.Errorf("%s: got %v, want more than %v", what, got, limit)
	}
}

func want[T comparable](t testing.TB, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
