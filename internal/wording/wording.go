// Package wording writes names, numbers and times as a player reads them.
package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Capital returns a name from the rules as a player reads it.
const ticksPerSecond = 60

// noValue stands for a share of nothing.
const noValue = "–"

// writtenInCapitals are the names that take more than a capital first letter.
var writtenInCapitals = []string{"hatetris", "nes", "srs", "ars", "20g"}

// Capital returns a name from the rules as a player reads it.
func Capital[W ~string](word W) string {
	text := string(word)
	if text == "" || slices.Contains(writtenInCapitals, text) {
		return strings.ToUpper(text)
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Number writes a number with commas between its thousands.
func Number[N ~int | ~int64](n N) string {
	text := strconv.FormatInt(int64(n), 10)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Clock writes ticks as minutes and seconds, with hours if there are any.
func Clock[T ~int | ~int64](ticks T) string {
	seconds := ticks / ticksPerSecond
	minutes := seconds / 60
	hours := minutes / 60
	if hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d", hours, minutes%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", minutes, seconds%60)
}

// Stopwatch is Clock with hundredths.
func Stopwatch[T ~int](ticks T) string {
	hundredths := (ticks % ticksPerSecond) * 100 / ticksPerSecond
	return fmt.Sprintf("%s.%02d", Clock(ticks), hundredths)
}

// Percent writes a share, or a dash when there is nothing to share.
func Percent[N ~int | ~int64](part, whole N) string {
	if whole == 0 {
		return noValue
	}
	return fmt.Sprintf("%d%%", 100*part/whole)
}

// Ratio writes one count over another, or a dash.
func Ratio[N ~int | ~int64](count, per N) string {
	if per == 0 {
		return noValue
	}
	return fmt.Sprintf("%.2f", float64(count)/float64(per))
}

// Count writes a number and its noun, which takes an s unless the number is 1.
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// GameSoFar says how a game stands that is not over.
func GameSoFar(name string, score int64, ticks int) string {
	return fmt.Sprintf("%s, score %s after %s", name, Number(score), Clock(ticks))
}

// List joins names as a sentence does, with "and" before the last.
func List(names []string) string {
	last := len(names) - 1
	if last < 1 {
		return strings.Join(names, "")
	}
	return strings.Join(names[:last], ", ") + " and " + names[last]
}
