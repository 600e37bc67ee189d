package ui

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/conveyor/conveyor/conveyor"
	"github.com/conveyor/conveyor/ui/internal/input"
)

// A monitor asks a rig for frames at some rate, and runs each tick in the frame that is nearest to its time.
type monitor struct {
	*rig
	hertz         int
	frames, ticks int
	// beforeTick, if it is set, works the devices.
	beforeTick func()
	chance     *rand.Rand
	// places has how far along the belt each block was last drawn.
	places map[string]float64
}

// onMonitor draws enough frames for the pace to be known.
func (r *rig) onMonitor(hertz int) *monitor {
	m := &monitor{rig: r, hertz: hertz, chance: rand.New(rand.NewPCG(1, 2)), places: map[string]float64{}}
	m.show(30)
	return m
}

func onFastMonitors(t *testing.T, test func(t *testing.T, hertz int)) {
	for _, hertz := range []int{120, 144} {
		t.Run(fmt.Sprint(hertz), func(t *testing.T) { test(t, hertz) })
	}
}

// show lets frames pass, and returns how many were drawn. The test fails if a block is ever drawn further back.
func (m *monitor) show(frames int) (drawn int) {
	m.t.Helper()
	for range frames {
		m.frames++
		due := time.Duration(m.frames) * time.Second / time.Duration(m.hertz)
		for ; m.ticks < int(due.Round(tickLength)/tickLength); m.ticks++ {
			if m.beforeTick != nil {
				m.beforeTick()
			}
			m.update()
		}
		late := time.Duration(m.chance.Int64N(int64(2 * time.Millisecond)))
		if m.drawFrame(time.Unix(0, 0).Add(due + late)) {
			drawn++
		}
		m.notePlaces()
	}
	return drawn
}

func (m *monitor) notePlaces() {
	m.t.Helper()
	for _, spot := range m.canvas.Spots {
		if !strings.HasPrefix(spot.ID, "block/") {
			continue
		}
		// The belt runs either right or down.
		place := spot.Area.X + spot.Area.Y
		if before, seen := m.places[spot.ID]; seen && place < before {
			m.t.Fatalf("frame %d: %s went back from %v to %v", m.frames, spot.ID, before, place)
		}
		m.places[spot.ID] = place
	}
}

// wantEvenSteps fails unless something moves on each of the next frames, and each time by about as much.
func (m *monitor) wantEvenSteps(what string, frames int, place func() float64) {
	m.t.Helper()
	var steps []float64
	for range frames {
		before := place()
		m.show(1)
		steps = append(steps, place()-before)
	}
	// Places are whole pixels, so a step may be one more or less for that alone.
	least, most := slices.Min(steps), slices.Max(steps)
	if least <= 0 || most-least > 2+most/4 {
		m.t.Errorf("%s: got steps of %v, want one of about the same length in each frame", what, steps)
	}
}

func (m *monitor) firstBlock() float64 { return m.places["block/1"] }

// tap presses a key for the next tick.
func (m *monitor) tap(name string) { m.reading.Tapped[control(name)] = true }

// setRush works the key of a lone player, and that of the left half of the keyboard.
func (m *monitor) setRush(down bool) {
	m.reading.Held[control("Space")] = down
	m.reading.Held[control("C")] = down
}

func runningBelt(t *testing.T) *rig {
	return newRig(t, newest(conveyor.Arcade, "1")).wait(countdownTicks + 60)
}

func TestTheBeltMovesOnEveryFrameOfAFastScreen(t *testing.T) {
	onFastMonitors(t, func(t *testing.T, hertz int) {
		for name, r := range map[string]*rig{
			"Arcade": runningBelt(t),
			"Team":   startTeam(t, input.LeftKeysID, input.RightKeysID),
		} {
			m := r.onMonitor(hertz)
			// Without the rush it covers less than a pixel in a frame.
			m.setRush(true)
			m.show(6)
			before := m.conveyor().Ticks()
			m.wantEvenSteps(name, hertz/2, m.firstBlock)
			want(t, name+": the ticks in half a second", m.conveyor().Ticks()-before, 30)
		}
	})
}

func TestACarriedPartMovesOnEveryFrameOfAFastScreen(t *testing.T) {
	onFastMonitors(t, func(t *testing.T, hertz int) {
		r := runningBelt(t)
		m := r.point(r.inBin(conveyor.Bar), true).onMonitor(hertz)
		part := func() float64 { return m.spot("carried").Area.Middle().Y }
		m.beforeTick = func() { m.reading.Mouse.Y -= 12 }
		m.show(6)
		m.wantEvenSteps("the part", hertz/4, func() float64 { return -part() })

		m.beforeTick = nil
		m.show(3)
		if off := math.Abs(part() - m.reading.Mouse.Y); off > 1 {
			t.Errorf("the part rests %v from the pointer, want it there", off)
		}
	})
}

func TestTheBeltNeverStepsBack(t *testing.T) {
	onFastMonitors(t, func(t *testing.T, hertz int) {
		t.Run("rushing and pausing", func(t *testing.T) {
			m := runningBelt(t).onMonitor(hertz)
			for frames := range 12 {
				m.setRush(frames%2 == 0)
				m.show(5 + frames)
			}
			m.setRush(true)
			m.show(7)
			m.tap("P")
			m.show(20)
			m.sees("Paused")
			paused := m.firstBlock()
			m.tap("P")
			m.show(hertz * (countdownTicks + 20) / 60)
			wantAbove(t, "the block's place after the pause", m.firstBlock(), paused)
		})
		t.Run("a jolt in Duel", func(t *testing.T) {
			m := newRig(t, Options{}).mouseAgainstKeys().sendFourRows().untilJolted().onMonitor(hertz)
			jolted := m.conveyor().Jolted()
			m.show(hertz)
			wantAbove(t, "the run of the jolts", m.conveyor().Jolted(), jolted)
		})
		t.Run("the notches of Contract", func(t *testing.T) {
			r := veteran(t).start(newest(conveyor.Contract, "1")).wait(60)
			m := r.onMonitor(hertz)
			before := m.firstBlock()
			m.playing().Board().(*promptedBoard).move = scrapping(m.conveyor())
			m.show(6)
			want(t, "the frames drawn while it glides", m.show(20), 20)
			wantAbove(t, "the block's place", m.firstBlock(), before)
		})
	})
}

func TestAKeyShowsInTheFrameOfItsTickOnAFastScreen(t *testing.T) {
	onFastMonitors(t, func(t *testing.T, hertz int) {
		m := runningBelt(t).keys("Digit1").onMonitor(hertz)
		before := m.spot("carried").Area
		m.tap("ArrowDown")
		for tick := m.ticks; m.ticks == tick; {
			m.show(1)
		}
		want(t, "how far the part has gone down", m.spot("carried").Area.Y-before.Y, before.H)
	})
}

func TestNoFrameIsDrawnBetweenTicksIfNothingMoves(t *testing.T) {
	onFastMonitors(t, func(t *testing.T, hertz int) {
		for name, r := range map[string]*rig{
			"paused":   runningBelt(t).keys("P"),
			"Contract": newRig(t, newest(conveyor.Contract, "1")).wait(60),
			"editor":   newRig(t, Options{Edit: true}),
		} {
			if drawn := r.onMonitor(hertz).show(hertz / 4); drawn > 15 {
				t.Errorf("%s: got %d frames drawn in 15 ticks, want no more than one in each", name, drawn)
			}
		}
	})
}

func TestAt60HzEachFrameShowsItsTickAndNoMore(t *testing.T) {
	m := runningBelt(t).onMonitor(60)
	for range 60 {
		m.show(1)
		want(t, "how far behind its tick a frame is", m.pacer.behind, 0)
	}
	want(t, "whether a stray frame with no tick is drawn", m.drawFrame(m.pacer.lastFrame.Add(time.Millisecond)), false)
}
