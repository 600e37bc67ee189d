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
	for playersChoice, growth := range map[string]struct{ atStart, inPlay int }{
		"":    {growthWhileStarting, growthInPlay},
		"200": {before, before},
	} {
		t.Setenv("GOGC", playersChoice)
		restore := collectRarely()
		want(t, "the growth at the start with GOGC="+playersChoice, heapGrowth(), growth.atStart)
		keepHeapSmall()
		want(t, "the growth in play with GOGC="+playersChoice, heapGrowth(), growth.inPlay)
		restore()
		want(t, "the growth afterwards with GOGC="+playersChoice, heapGrowth(), before)
	}
}
