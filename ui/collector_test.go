package ui

import (
	"runtime/debug"
	"testing"
)

func heapGrowth() int {
	percent := debug.SetGCPercent(100)
	debug.SetGCPercent(percent)
	return percent
}

func TestTheCollectorIsLeftAsItWasFound(t *testing.T) {
	before := heapGrowth()
	for playersChoice, inPlay := range map[string]int{"": growthInPlay, "200": before} {
		t.Setenv("GOGC", playersChoice)
		restore := collectRarely()
		keepHeapSmall()
		want(t, "the growth in play with GOGC="+playersChoice, heapGrowth(), inPlay)
		restore()
		want(t, "the growth afterwards with GOGC="+playersChoice, heapGrowth(), before)
	}
}
