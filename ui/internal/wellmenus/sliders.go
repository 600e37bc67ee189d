package wellmenus

import (
	"fmt"

	"github.com/conveyor/conveyor/internal/profile"
	"github.com/conveyor/conveyor/internal/wording"
	"github.com/conveyor/conveyor/tetris"
	"github.com/conveyor/conveyor/ui/internal/paint"
	"github.com/conveyor/conveyor/ui/internal/widget"
)

// This file is the settings on the handling page.

func (h *HandlingPage) sliders(paint.Rect) []widget.Row {
	lowest, highest := tetris.HandlingLimits()
	das := widget.Option{ID: firstSetting, Label: "DAS", Note: "The delay before a held key repeats."}
	arr := widget.Option{ID: "arr", Label: "ARR", Note: "The time between repeats; 0 is straight to the wall."}
	guard := widget.Option{
		ID: "drop-guard", Label: "Drop guard", Note: "Ignores a hard drop just after a piece locks by itself.",
	}
	restart := widget.Option{
		ID: "restart-das", Label: "Restart DAS", Note: "A change of direction waits again before it repeats.",
	}
	return widget.Column(
		h.timing(das, lowest.DAS, highest.DAS, func(s *profile.Settings) *int { return &s.Handling.DAS }),
		h.timing(arr, lowest.ARR, highest.ARR, func(s *profile.Settings) *int { return &s.Handling.ARR }),
		h.softDrop(lowest.SoftDrop, highest.SoftDrop),
		h.timing(guard, lowest.DropGuard, highest.DropGuard, func(s *profile.Settings) *int {
			return &s.Handling.DropGuard
		}),
		widget.Toggle{Option: restart, On: !h.profile.Settings.Get().Handling.KeepDAS, Set: func(on bool) {
			h.profile.Settings.Update(func(s *profile.Settings) { s.Handling.KeepDAS = !on })
		}},
		widget.Button{ID: "reset", Label: "Reset", Do: h.reset},
	)
}

// timing binds a slider to a setting in ticks.
func (h *HandlingPage) timing(
	option widget.Option, lowest, highest tetris.Ticks, field func(*profile.Settings) *int,
) widget.Slider {
	ticks := *field(h.profile.Settings.Get())
	return widget.Slider{
		Option: option, Value: ticks, Min: int(lowest), Max: int(highest), Shown: ticksAndMilliseconds(ticks),
		Set: func(n int) { h.profile.Settings.Update(func(s *profile.Settings) { *field(s) = n }) },
	}
}

// softDrop puts "instant", which the settings keep as 0, one past the fastest multiple.
func (h *HandlingPage) softDrop(slowest, fastest int) widget.Slider {
	instant := fastest + 1
	multiple := h.profile.Settings.Get().Handling.SoftDrop
	slider := widget.Slider{
		Option: widget.Option{
			ID: "soft-drop", Label: "Soft drop", Note: "How much faster than gravity a held piece falls.",
		},
		Min: slowest, Max: instant, Value: multiple, Shown: fmt.Sprint(multiple, " times"),
		Set: func(n int) {
			if n == instant {
				n = 0
			}
			h.profile.Settings.Update(func(s *profile.Settings) { s.Handling.SoftDrop = n })
		},
	}
	if multiple == 0 {
		slider.Value = instant
		slider.Shown = "Instant"
	}
	return slider
}

func ticksAndMilliseconds(ticks int) string {
	return fmt.Sprintf("%s, %d ms", wording.Count(ticks, "tick"), (ticks*1000+30)/60)
}

func (h *HandlingPage) reset() {
	h.profile.Settings.Update(func(s *profile.Settings) { s.Handling = profile.DefaultSettings().Handling })
}
