package wellmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the settings on the handling page.

// chosen returns the handling that the page sets.
func (h *HandlingPage) chosen() profile.Handling { return *h.profile.Settings.Get().HandlingOf(h.seat) }

func (h *HandlingPage) change(change func(*profile.Handling)) {
	h.profile.Settings.Update(func(s *profile.Settings) { change(s.HandlingOf(h.seat)) })
}

func (h *HandlingPage) sliders(paint.Rect) []widget.Row {
	lowest, highest := tetris.HandlingLimits()
	das := widget.Option{ID: firstSetting, Label: "DAS", Note: "The delay before a held key repeats."}
	arr := widget.Option{ID: "arr", Label: "ARR", Note: "The time between repeats; 0 is straight to the wall."}
	cut := widget.Option{ID: "das-cut", Label: "DAS cut", Note: "A held key waits this long for a new piece."}
	guard := widget.Option{
		ID: "drop-guard", Label: "Drop guard", Note: "Ignores a hard drop just after a piece locks by itself.",
	}
	softGuard := widget.Option{
		ID: "soft-guard", Label: "Soft guard", Note: "A held soft drop does not carry into the next piece.",
	}
	restart := widget.Option{
		ID: "restart-das", Label: "Restart DAS", Note: "A change of direction waits again before it repeats.",
	}
	return widget.Column(
		h.fineTiming(das, lowest.DAS, highest.DAS, func(p *profile.Handling) *profile.FineTicks { return &p.DAS }),
		h.fineTiming(arr, lowest.ARR, highest.ARR, func(p *profile.Handling) *profile.FineTicks { return &p.ARR }),
		h.timing(cut, lowest.DASCut, highest.DASCut, func(p *profile.Handling) *int { return &p.DASCut }),
		h.softDrop(lowest.SoftDrop, highest.SoftDrop),
		h.timing(guard, lowest.DropGuard, highest.DropGuard, func(p *profile.Handling) *int { return &p.DropGuard }),
		widget.Toggle{Option: softGuard, On: h.chosen().SoftGuard, Set: func(on bool) {
			h.change(func(p *profile.Handling) { p.SoftGuard = on })
		}},
		widget.Toggle{Option: restart, On: !h.chosen().KeepDAS, Set: func(on bool) {
			h.change(func(p *profile.Handling) { p.KeepDAS = !on })
		}},
	)
}

// timing binds a slider to a setting in whole ticks.
func (h *HandlingPage) timing(
	option widget.Option, lowest, highest tetris.Ticks, field func(*profile.Handling) *int,
) widget.Slider {
	ticks := *field(new(h.chosen()))
	return widget.Slider{
		Option: option, Value: ticks, Min: int(lowest), Max: int(highest),
		Shown: ticksAndMilliseconds(profile.FineTicks(ticks)),
		Set:   func(n int) { h.change(func(p *profile.Handling) { *field(p) = n }) },
	}
}

// fineTiming binds a slider to a setting in tenths of a tick.
func (h *HandlingPage) fineTiming(
	option widget.Option, lowest, highest tetris.Ticks, field func(*profile.Handling) *profile.FineTicks,
) widget.Slider {
	ticks := *field(new(h.chosen()))
	return widget.Slider{
		Option: option, Value: ticks.Tenths(), Shown: ticksAndMilliseconds(ticks),
		Min: profile.FineTicks(lowest).Tenths(), Max: profile.FineTicks(highest).Tenths(),
		Set: func(tenths int) {
			h.change(func(p *profile.Handling) { *field(p) = profile.FineTicks(tenths) / profile.TenthsInATick })
		},
	}
}

// softDrop puts "instant", which the settings keep as 0, one past the fastest multiple.
func (h *HandlingPage) softDrop(slowest, fastest int) widget.Slider {
	instant := fastest + 1
	multiple := h.chosen().SoftDrop
	slider := widget.Slider{
		Option: widget.Option{
			ID: "soft-drop", Label: "Soft drop", Note: "How much faster than gravity a held piece falls.",
		},
		Min: slowest, Max: instant, Value: multiple, Shown: fmt.Sprint(multiple, " times"),
		Set: func(n int) {
			if n == instant {
				n = 0
			}
			h.change(func(p *profile.Handling) { p.SoftDrop = n })
		},
	}
	if multiple == 0 {
		slider.Value = instant
		slider.Shown = "Instant"
	}
	return slider
}

func ticksAndMilliseconds(ticks profile.FineTicks) string {
	unit := "ticks"
	if ticks == 1 {
		unit = "tick"
	}
	return fmt.Sprintf("%v %s, %.0f ms", ticks, unit, float64(ticks)*1000/float64(tetris.Second))
}

func (h *HandlingPage) reset() {
	h.change(func(p *profile.Handling) { *p = profile.DefaultSettings().Handling })
}
