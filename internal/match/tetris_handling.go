package match

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/conveyor/conveyor/tetris"
)

// This file reads and writes a player's handling, as a replay's header has it.

// instant is the text of tetris.InstantSoftDrop.
const instant = "instant"

// handlingLines has the same keys whatever the handling, so that two seats' lines can be joined.
func (c tetrisChoices) handlingLines() []string {
	h := *cmp.Or(c.Handling, new(tetris.DefaultHandling()))
	softDrop := fmt.Sprint(h.SoftDrop)
	if h.SoftDrop == tetris.InstantSoftDrop {
		softDrop = instant
	}
	lines := []string{
		"das: " + fineTicksText(h.DAS, h.DASTenths),
		"arr: " + fineTicksText(h.ARR, h.ARRTenths),
		"soft-drop: " + softDrop,
		"keep-das: " + onOff(h.KeepDAS),
		fmt.Sprint("drop-guard: ", h.DropGuard),
	}
	if c.Revision > 1 {
		lines = append(lines, fmt.Sprint("das-cut: ", h.DASCut), "soft-guard: "+onOff(h.SoftGuard))
	}
	return lines
}

func (h *tetrisHeader) setHandling(key, value string) (err error) {
	handling := *cmp.Or(h.Handling, new(tetris.DefaultHandling()))
	switch key {
	case "das":
		handling.DAS, handling.DASTenths, err = parseFineTicks(value)
	case "arr":
		handling.ARR, handling.ARRTenths, err = parseFineTicks(value)
	case "soft-drop":
		handling.SoftDrop, err = parseSoftDrop(value)
	case "keep-das":
		handling.KeepDAS, err = ParseToggle(value)
	case "drop-guard":
		handling.DropGuard, err = ParseNumber[tetris.Ticks](value)
	case "das-cut":
		handling.DASCut, err = ParseNumber[tetris.Ticks](value)
	case "soft-guard":
		handling.SoftGuard, err = ParseToggle(value)
	}
	if err != nil {
		return fmt.Errorf("%s %w", key, err)
	}
	h.Handling = &handling
	return nil
}

func parseSoftDrop(text string) (int, error) {
	if strings.EqualFold(text, instant) {
		return tetris.InstantSoftDrop, nil
	}
	return ParseNumber[int](text)
}

func fineTicksText(whole tetris.Ticks, tenths int) string {
	if tenths == 0 {
		return fmt.Sprint(whole)
	}
	return fmt.Sprintf("%d.%d", whole, tenths)
}

// parseFineTicks reads a time such as "7" or "7.5".
func parseFineTicks(text string) (whole tetris.Ticks, tenths int, err error) {
	before, after, hasPoint := strings.Cut(text, ".")
	if !hasPoint {
		whole, err = ParseNumber[tetris.Ticks](text)
		return whole, 0, err
	}
	whole, err = ParseNumber[tetris.Ticks](cmp.Or(before, "0"))
	digit := cmp.Or(strings.TrimRight(after, "0"), "0")
	tenths = strings.Index("0123456789", digit)
	if err != nil || len(digit) > 1 || tenths < 0 || strings.HasPrefix(text, "-") {
		return 0, 0, fmt.Errorf("%.40q is not a number of ticks in tenths, such as 7 or 7.5", text)
	}
	return whole, tenths, nil
}
